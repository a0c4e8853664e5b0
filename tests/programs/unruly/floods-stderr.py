import sys

block = "still looking for a union\n" * 4096
while True:
    sys.stderr.write(block)
