#!/bin/sh
# Installs the table on Raspberry Pi OS Lite, Bookworm or Trixie. Run it again to upgrade: the data is kept.
set -eu
umask 022

kit=$(CDPATH='' cd -- "$(dirname -- "$0")" && pwd)
home=/opt/liars-dice
data=/var/lib/liars-dice
unit=/etc/systemd/system/liars-dice.service
rules=/etc/polkit-1/rules.d/50-liars-dice.rules
profile=/etc/NetworkManager/system-connections/liars-dice.nmconnection
network="Liars Dice"
hotspot_address=10.42.0.1

usage() {
    cat <<END
Usage: sudo $0 [OPTIONS]

  --hotspot COUNTRY  From the next start, make a Wi-Fi network. COUNTRY is two letters, such as GB or US.
  --no-hotspot       From the next start, join the usual Wi-Fi again.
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
    apt_install python3-venv python3-setuptools python3-wheel python3-numpy python3-opencv python3-flask \
        python3-waitress python3-click python3-segno python3-gpiozero python3-pil python3-babel python3-ifaddr \
        python3-filelock python3-evdev polkitd avahi-daemon ||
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
    /usr/bin/python3 -m venv --system-site-packages "$release"
    # Built from a copy, so that root leaves nothing in the checkout.
    mkdir "$release/source"
    (cd "$kit/../.." && cp -R pyproject.toml README.md LICENSE companion hardware vision web "$release/source")
    pip="$release/bin/pip --quiet --disable-pip-version-check install --no-cache-dir"
    $pip --no-index --no-deps --no-build-isolation "$release/source" || fail "pip could not install the program"
    rm -rf "$release/source"
    # Bookworm's apt has no msgspec. Raspberry Pi OS has this gpiozero already, but plain Debian's is too old.
    $pip --no-deps --only-binary :all: 'msgspec>=0.18' 'gpiozero>=2.0' ||
        fail "pip could not install msgspec and gpiozero"
    "$release/bin/python" -I -c 'import companion.runtime.cameras, companion.runtime.panel, web.server' ||
        fail "the new release does not load, so nothing has been replaced"
    sync
    trap - EXIT
    ln -sfn "$release" "$home/next"
    mv -T "$home/next" "$home/current"
    install -m 755 "$kit/liars-dice" /usr/local/bin/liars-dice
}

install_service() {
    step "Installing the service"
    groupadd --force --system gpio
    id liars-dice >/dev/null 2>&1 || useradd --system --user-group --home-dir "$data" --shell /usr/sbin/nologin liars-dice
    usermod --append --groups video,gpio liars-dice
    install -d -m 700 "$data" # It holds the hands of the game in progress.
    [ -e "$data/settings.toml" ] || printf 'version = 1\nbuild = "pod" # or "table", or "none"\n' >"$data/settings.toml"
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
    settings=$(nmcli --offline connection add type wifi con-name liars-dice ssid "$network" \
        connection.autoconnect yes connection.autoconnect-priority 100 wifi.mode ap wifi.band bg \
        ipv4.method shared ipv4.addresses "$hotspot_address/24" ipv6.method disabled \
        wifi-sec.key-mgmt wpa-psk wifi-sec.proto rsn wifi-sec.pairwise ccmp wifi-sec.group ccmp \
        wifi-sec.pmf disable wifi-sec.psk "$password") || fail "nmcli could not make the hotspot"
    (umask 077 && printf '%s\n' "$settings" >"$profile")
}

make_card() {
    step "Making the card"
    set -- card --data "$data" --output "$home/card.svg"
    [ ! -f "$profile" ] || set -- "$@" --wifi "$network" --address "$hotspot_address"
    LIARS_DICE_WIFI_PASSWORD=$(hotspot_password) "$home/current/bin/liars-dice" "$@"
    [ ! -f "$profile" ] || echo "After sudo reboot, join the Wi-Fi \"$network\" with the password $(hotspot_password)"
}

uninstall() {
    if [ -f "$unit" ]; then
        ! systemd_runs || systemctl stop liars-dice.service
        systemctl --quiet disable liars-dice.service
    fi
    rm -rf "$unit" "$rules" "$profile" /usr/local/bin/liars-dice "$home"
    ! systemd_runs || systemctl daemon-reload
    echo "Removed. The games are still in $data. To delete them too: sudo userdel --remove liars-dice"
}

hotspot=keep
action=install
while [ $# -gt 0 ]; do
    case $1 in
    --hotspot)
        hotspot=on
        country=$(printf %s "${2:-}" | tr '[:lower:]' '[:upper:]')
        case $country in [A-Z][A-Z]) shift ;; *) fail "--hotspot needs your country's two letters, as in --hotspot GB" ;; esac
        [ "$country" != UK ] || country=GB
        ;;
    --no-hotspot) hotspot=off ;;
    --uninstall) action=uninstall ;;
    -h | --help) usage && exit ;;
    *) fail "there is no option $1; see --help" ;;
    esac
    shift
done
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
[ $hotspot != off ] || rm -f "$profile"
make_card
sync
echo "Done. The buzzer chimes whenever the table is ready. Next: sudo liars-dice doctor"
