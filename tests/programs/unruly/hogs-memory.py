import time

blocks = [b"x" * (16 * 1024 * 1024 + i) for i in range(178)]
time.sleep(20)
