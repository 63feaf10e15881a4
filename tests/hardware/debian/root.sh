# Throwaway Debian systems, for the checks that need more than this machine should be given. Needs root.
# ROOTS names a folder in which to keep them between runs; without it they are deleted at the end.
project=$(CDPATH='' cd -- "$(dirname -- "$0")/../../.." && pwd)
[ "$(id -u)" = 0 ] || { echo "$0: run this as root, since it makes a chroot" >&2; exit 2; }
command -v debootstrap >/dev/null || { apt-get update -qq && apt-get install -qq -y debootstrap; }
if [ -z "${ROOTS:-}" ]; then
    ROOTS=$(mktemp -d)
    trap 'rm -rf --one-file-system "$ROOTS"' EXIT
fi

# make_root SUITE NAME sets $root, with a copy of the project in /src.
make_root() {
    root="$ROOTS/$2"
    # shellcheck disable=SC2016
    mirror=$(apt-get indextargets --format '$(REPO_URI)' 'Label: Debian' | head -n 1)
    [ -x "$root/usr/bin/apt-get" ] || debootstrap --variant=minbase "$1" "$root" ${mirror:+"$mirror"} >/dev/null
    printf '#!/bin/sh\nexit 101\n' >"$root/usr/sbin/policy-rc.d" # No package may start a service from in there.
    chmod +x "$root/usr/sbin/policy-rc.d"
    cp /etc/hosts /etc/resolv.conf "$root/etc/"
    cp /etc/ssl/certs/ca-certificates.crt "$root/etc/host-certificates.crt"
    touch "$root/throwaway"
    rm -rf "$root/src"
    mkdir "$root/src"
    git -C "$project" ls-files -z --cached --others --exclude-standard |
        tar -C "$project" --null --ignore-failed-read -T - -c | tar -C "$root/src" -x
}

# Its mounts and processes are its own, and end with the command.
inside() {
    # shellcheck disable=SC2016
    unshare --mount --pid --fork --mount-proc="$root/proc" sh -c 'mount -t tmpfs shm "$0/dev/shm" && exec chroot "$0" "$@"' \
        "$root" env -i -C /src PATH=/usr/sbin:/usr/bin:/usr/local/bin HOME=/root LANG=C.UTF-8 CI=1 \
        DEBIAN_FRONTEND=noninteractive PIP_CERT=/etc/host-certificates.crt "$@"
}
