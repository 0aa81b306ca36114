# shellcheck shell=bash
# The flags of the checks' debug builds. One build serves several checks only if all use the same flags.
# The checks build from nothing and run no debugger, so they need no incremental state or debug information.
# shellcheck disable=SC2034
debug_flags=(
  -debug-info-format none -Xswiftc -index-ignore-system-modules
  -Xswiftc -whole-module-optimization -Xswiftc -disable-batch-mode -Xswiftc -num-threads -Xswiftc 2
)
