#!/bin/sh
# Installs the table on Raspberry Pi OS Lite, Bookworm or Trixie. Run it again to upgrade: the data is kept.
set -eu
umask 022

kit=$(CDPATH='' cd -- "$(dirname -- "$0")" && pwd)
home=/opt/liars-dice
data=/var/lib/liars-dice
unit=/etc/systemd/system/liars-dice.service
fallback=/etc/systemd/system/liars-dice-hotspot.service
rules=/etc/polkit-1/rules.d/50-liars-dice.rules
profile=/etc/NetworkManager/system-connections/liars-dice.nmconnection
network="Liars Dice"
hotspot_address=10.42.0.1
firmware=cyfmac43455-sdio.bin

usage() {
    cat <<END
Usage: sudo $0 [OPTIONS]

  --hotspot COUNTRY  From the next start, make a Wi-Fi network whenever no known one is in reach.
                     COUNTRY is two letters, such as GB or US.
  --always           With --hotspot: make it even where a known one is in reach.
  --many-phones      With --hotspot: use the Wi-Fi firmware that takes about 19 devices instead of 7, but has no WPA3.
  --no-hotspot       From the next start, make none.
  --uninstall        Remove the table, but keep its games, settings and calibration in $data.
END
}

fail() {
    echo "install.sh: $1" >&2
    exit 2
}

step() { echo "== $1"; }
systemd_runs() { [ -d /run/systemd/system ]; }
apt_install() { DEBIAN_FRONTEND=noninteractive apt-get -o DPkg::Lock::Timeout=300 install -qq -y --no-install-recommends "$@"; }

install_packages() {
    step "Installing packages"
    apt-get update -qq || echo "The package lists could not be updated. Check the network, and the date: $(date)" >&2
    # All from apt: pip's OpenCV would bring a numpy that breaks apt's picamera2.
    apt_install python3-venv python3-pip python3-setuptools python3-wheel python3-numpy python3-opencv python3-flask \
        python3-tornado python3-click python3-segno python3-gpiozero python3-pil python3-babel python3-ifaddr \
        python3-filelock python3-evdev python3-tomlkit python3-cryptography python3-pyuca polkitd avahi-daemon ||
        fail "apt could not install the packages; its message is above"
    for package in python3-picamera2 python3-lgpio; do
        if apt-cache show "$package" 2>/dev/null | grep -q '^Version:'; then
            apt_install "$package" || fail "apt could not install $package"
        else
            echo "apt has no $package, which comes with Raspberry Pi OS. Going on without it." >&2
        fi
    done
}

# Beside the old release, which is replaced only once the new one has been seen to load.
install_program() {
    step "Installing the program"
    mkdir -p "$home"
    release=$(mktemp -d "$home/release.XXXXXX")
    trap 'rm -rf "$release"' EXIT
    chmod 755 "$release"
    /usr/bin/python3 -m venv --system-site-packages --without-pip "$release"
    # Built from a copy, so that root leaves nothing in the checkout.
    mkdir "$release/source"
    (cd "$kit/../.." && cp -R pyproject.toml README.md LICENSE companion hardware vision web "$release/source")
    pip="$release/bin/python -m pip --quiet --disable-pip-version-check install --no-cache-dir"
    $pip --no-index --no-deps --no-build-isolation "$release/source" || fail "pip could not install the program"
    rm -rf "$release/source"
    # Bookworm's apt has no msgspec. Raspberry Pi OS has this gpiozero already, but plain Debian's is too old.
    $pip --no-deps --only-binary :all: 'msgspec>=0.18' 'gpiozero>=2.0' ||
        fail "pip could not install msgspec and gpiozero"
    "$release/bin/python" -I - <<'PYTHON' || fail "the new release does not load, so nothing has been replaced"
import cryptography.x509, pkgutil, companion.runtime, hardware.number_pad, web.server
for module in pkgutil.walk_packages(companion.runtime.__path__, "companion.runtime."):
    __import__(module.name)
PYTHON
    sync
    trap - EXIT
    ln -sfn "$release" "$home/next"
    mv -T "$home/next" "$home/current"
    install -m 755 "$kit/liars-dice" /usr/local/bin/liars-dice
}

install_service() {
    step "Installing the service"
    for group in gpio input; do groupadd --force --system $group; done
    id liars-dice >/dev/null 2>&1 || useradd --system --user-group --home-dir "$data" --shell /usr/sbin/nologin liars-dice
    usermod --append --groups video,gpio,input liars-dice
    install -d -m 700 "$data" # It holds the hands of the game in progress.
    [ -e "$data/settings.toml" ] || printf 'version = 1\nbuild = "pod" # or "table", "overhead" or "none"\n' >"$data/settings.toml"
    chown -R liars-dice: "$data"
    install -D -m 644 "$kit/liars-dice.service" "$unit"
    install -D -m 644 "$kit/liars-dice.rules" "$rules"
    systemctl --quiet enable liars-dice.service
    if systemd_runs; then
        systemctl daemon-reload
        systemctl restart liars-dice.service || fail "the table did not start. See why: journalctl -u liars-dice -n 30"
    fi
    for old in "$home"/release.*; do
        [ "$old" = "$release" ] || rm -rf "$old"
    done
}

hotspot_password() { sed -n 's/^psk=//p' "$profile" 2>/dev/null; }

# Only saved, not started, since starting it would cut off an SSH session over Wi-Fi.
install_hotspot() {
    step "Setting up the hotspot"
    apt_install network-manager dnsmasq-base || fail "apt could not install NetworkManager"
    if command -v raspi-config >/dev/null; then
        # Wi-Fi stays off until it has a country.
        raspi-config nonint do_wifi_country "$country" || fail "raspi-config does not know the country $country"
    fi
    password=$(hotspot_password) || true
    [ -n "$password" ] || password=$(LC_ALL=C tr -dc 'a-km-np-z2-9' </dev/urandom | head -c 12)
    # 2.4 GHz and plain WPA2: protected management frames have kept phones off a Pi's hotspot.
    # Left to choose, NetworkManager takes channel 13 for this name, which many countries forbid.
    settings=$(nmcli --offline connection add type wifi con-name liars-dice ssid "$network" \
        connection.autoconnect "$always" connection.autoconnect-priority 100 wifi.mode ap wifi.band bg wifi.channel 6 \
        ipv4.method shared ipv4.addresses "$hotspot_address/24" ipv6.method disabled \
        wifi-sec.key-mgmt wpa-psk wifi-sec.proto rsn wifi-sec.pairwise ccmp wifi-sec.group ccmp \
        wifi-sec.pmf disable wifi-sec.psk "$password") || fail "nmcli could not make the hotspot"
    (umask 077 && printf '%s\n' "$settings" >"$profile")
    install -D -m 644 "$kit/liars-dice-hotspot.service" "$fallback"
    systemctl --quiet enable liars-dice-hotspot.service
    if [ $many_phones = yes ]; then
        minimal=$(update-alternatives --list $firmware 2>/dev/null | grep minimal) ||
            fail "the hotspot is set up, but this system has no other Wi-Fi firmware for --many-phones"
        update-alternatives --quiet --set $firmware "$minimal"
        touch "$home/many-phones"
    elif [ ! -e "$home/many-phones" ]; then
        echo "The hotspot takes about 7 devices. For more, add --many-phones."
    fi
}

remove_hotspot() {
    [ ! -f "$fallback" ] || systemctl --quiet disable liars-dice-hotspot.service
    [ ! -e "$home/many-phones" ] || update-alternatives --quiet --auto $firmware
    rm -f "$profile" "$fallback" "$home/many-phones"
}

card() { "$home/current/bin/liars-dice" card --data "$data" --output "$@"; }

make_cards() {
    step "Making the card"
    usual="$home/card.svg"
    rm -f "$home/home-card.svg"
    if [ -f "$profile" ]; then
        LIARS_DICE_WIFI_PASSWORD=$(hotspot_password) card "$usual" --wifi "$network" --address "$hotspot_address"
        echo "From the next start, the hotspot is \"$network\", with the password $(hotspot_password)"
        grep -q '^autoconnect=false' "$profile" || return 0
        usual="$home/home-card.svg"
    fi
    # While the hotspot is on, the address that the Pi will have at home is not known, but its name is.
    if hostname -I | grep -qwF "$hotspot_address"; then
        card "$usual" --address "$(hostname -s).local"
    else
        card "$usual"
    fi
}

uninstall() {
    if [ -f "$unit" ]; then
        ! systemd_runs || systemctl stop liars-dice.service
        systemctl --quiet disable liars-dice.service
    fi
    remove_hotspot
    rm -rf "$unit" "$rules" /usr/local/bin/liars-dice "$home"
    ! systemd_runs || systemctl daemon-reload
    echo "Removed. The games are still in $data. To delete them too: sudo userdel --remove liars-dice"
}

hotspot=keep
always=no
many_phones=no
action=install
while [ $# -gt 0 ]; do
    case $1 in
    --hotspot)
        hotspot=on
        country=$(printf %s "${2:-}" | tr '[:lower:]' '[:upper:]')
        case $country in [A-Z][A-Z]) shift ;; *) fail "--hotspot needs your country's two letters, as in --hotspot GB" ;; esac
        [ "$country" != UK ] || country=GB
        ;;
    --always) always=yes ;;
    --many-phones) many_phones=yes ;;
    --no-hotspot) hotspot=off ;;
    --uninstall) action=uninstall ;;
    -h | --help) usage && exit ;;
    *) fail "there is no option $1; see --help" ;;
    esac
    shift
done
[ $hotspot = on ] || [ $always$many_phones = nono ] || fail "--always and --many-phones go with --hotspot"
[ "$(id -u)" = 0 ] || fail "run it with sudo"
if [ $action = uninstall ]; then
    uninstall
    exit
fi
grep -Eqs '^VERSION_CODENAME=(bookworm|trixie)$' /etc/os-release || fail "this needs Raspberry Pi OS Bookworm or Trixie"
[ -f "$kit/../../pyproject.toml" ] || fail "run it from a clone of the project"
command -v systemctl >/dev/null || fail "this needs systemd"

install_packages
install_program
install_service
[ $hotspot != on ] || install_hotspot
[ $hotspot != off ] || remove_hotspot
make_cards
sync
echo "Done. The buzzer chimes whenever the table is ready. To check the build, choose This table in its menu."
if systemd_runs; then
    step "Pairing the first screen"
    /usr/local/bin/liars-dice pair || echo "Once the Pi is on a network, run: sudo liars-dice pair" >&2
fi
