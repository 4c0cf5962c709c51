# shellcheck shell=bash
# Each step can be run alone, once `.ci/install` has been. Builds go under build-ci/.
set -euo pipefail
# shellcheck source=scripts/common.sh
source "$(dirname "${BASH_SOURCE[0]}")/../scripts/common.sh"
cd "$root"

# shellcheck disable=SC2034  # The steps use it.
release=$root/build-ci/release

fail() {
    echo "FAILED: $*" >&2
    exit 1
}

# Configures a clang build with these sanitizers, for the steps that follow. Assertions stay on.
# To keep it cheap it has no debug information, and only the rules and searches are optimised.
configure_sanitized() {
    build=$root/build-ci/${1%%,*}
    CC=clang-19 CXX=clang++-19 configure -DCUBE2048_WERROR=ON -DCMAKE_BUILD_TYPE=None \
        -DCMAKE_CXX_FLAGS=-D_GLIBCXX_ASSERTIONS -DCUBE2048_SANITIZE="$1" "${@:2}"
}

run_tests() { ctest --test-dir "$build" --output-on-failure --no-tests=error "$@"; }
