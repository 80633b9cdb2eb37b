# shellcheck shell=bash
# Finds and installs the Debian packages that deploy/run.sh and tests/run.sh need. Source it; it writes only
# to standard error.

# shellcheck disable=SC2034 # Read by the scripts that source this one.
BUILD_PACKAGES=(gcc libc6-dev make cmake pkg-config esbuild clang lld libuv1-dev libwebsockets-dev
    libsqlite3-dev libcjson-dev libsodium-dev libicu-dev nettle-dev libgettextpo-dev libwslay-dev
    libqrencode-dev)
# Debian starts these as it installs them, and at every boot. Only their programs are wanted.
SERVICE_PACKAGES=(nginx caddy prometheus)

has_command() {
    command -v "$1" >/dev/null
}

has_library() {
    has_command pkg-config && pkg-config --exists "$1"
}

has_apt() {
    has_command apt-get && has_command dpkg-query
}

# Asks for what a package provides, so that a copy from elsewhere counts. Installing over one can do harm:
# Debian's npm conflicts with Node.js packages that bring their own.
is_provided() {
    case $1 in
    gcc) has_command "${CC:-cc}" ;;
    lld) has_command wasm-ld ;;
    nodejs) has_command node ;;
    libuv1-dev) has_library libuv ;;
    libwebsockets-dev) has_library libwebsockets ;;
    libsqlite3-dev) has_library sqlite3 ;;
    libcjson-dev) has_library libcjson ;;
    libsodium-dev) has_library libsodium ;;
    libqrencode-dev) has_library libqrencode ;;
    nettle-dev) has_library nettle ;;
    libicu-dev) has_library icu-i18n ;;
    libsdl2-dev) has_library sdl2 ;;
    libsdl2-image-dev) has_library SDL2_image ;;
    libpango1.0-dev) has_library pangocairo ;;
    prometheus) has_command promtool ;;
    systemd) has_command systemd-analyze ;;
    dpkg-dev) has_command dpkg-shlibdeps ;;
    xvfb) has_command Xvfb ;;
    libcmocka-dev) has_library cmocka ;;
    # Nothing shows these but Debian's own records; other systems ship them inside larger packages.
    libc6-dev | libgettextpo-dev | libwslay-dev | libclang-rt-* | python3-* | ca-certificates | fonts-*) ! has_apt ;;
    *) has_command "$1" ;;
    esac
}

is_installed() {
    has_apt && [[ $(dpkg-query --show --showformat='${db:Status-Status}\n' "$1" 2>/dev/null) == installed* ]]
}

as_root() {
    if [[ $(id -u) == 0 ]]; then "$@"; else sudo "$@"; fi
}

# for_services ACTION PACKAGE...: has systemctl act on the services that come with these packages.
for_services() {
    local package
    for package in "${@:2}"; do
        if [[ " ${SERVICE_PACKAGES[*]} " == *" $package "* ]] && has_command systemctl; then
            as_root systemctl --quiet "$1" "$package.service"
        fi
    done
}

apt_install() {
    local apt=(as_root env DEBIAN_FRONTEND=noninteractive apt-get -qq -o DPkg::Lock::Timeout=120) status=0
    if [[ $(id -u) == 0 ]]; then
        echo "Installing with apt-get: $*"
    elif has_command sudo; then
        echo "Installing with sudo apt-get: $*"
    else
        echo "Missing packages: $*"
        echo "Installing them needs root, and there is no sudo here. As root, run this and try again:"
        echo "  apt-get update && apt-get install --no-install-recommends $*"
        return 1
    fi
    # One unreachable source fails the update, though the others may well have all that is needed.
    "${apt[@]}" update || echo "Not every package list could be updated; trying with those at hand."
    for_services mask "$@"
    "${apt[@]}" install --yes --no-remove --no-install-recommends "$@" || status=1
    for_services unmask "$@"
    for_services disable "$@"
    ((status == 0)) || echo "Could not install: $*"
    return $status
}

# Installs those of the given packages that are missing. Where it cannot, it lists them and fails.
ensure_packages() {
    local package missing=()
    for package in "$@"; do
        if [[ " ${missing[*]-} " != *" $package "* ]] && ! is_provided "$package" && ! is_installed "$package"
        then
            missing+=("$package")
        fi
    done
    if ((${#missing[@]} == 0)); then
        return 0
    fi
    if has_apt; then
        apt_install "${missing[@]}"
        return
    fi
    echo "This system has no apt-get. Install its versions of these Debian packages, and try again:"
    printf '  %s\n' "${missing[@]}"
    return 1
} >&2
