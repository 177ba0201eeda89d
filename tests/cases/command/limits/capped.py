"""Runs a command under caps: capped.py MEGABYTES COMMAND... It complains on file 3, which no pipe hides."""
import os
import resource
import subprocess
import sys

megabytes, *command = sys.argv[1:]
resource.setrlimit(resource.RLIMIT_CPU, (60, 60))
status = subprocess.call(command)
peak = resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss >> 10
# The sanitizers keep memory of their own.
if peak > int(megabytes) * (4 if "sanitized" in command[0] else 1):
    os.write(3, f"{peak} MB is over the cap of {megabytes}\n".encode())
sys.exit(status)
