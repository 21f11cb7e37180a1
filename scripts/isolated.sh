#!/usr/bin/env bash
# Runs a command in a new network namespace that has only loopback, so that no real program can reach out.
exec unshare --net bash -c 'ip link set lo up && exec "$@"' -- "$@"
