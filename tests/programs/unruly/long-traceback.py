def ping(depth):
    if depth == 0:
        raise ValueError("no union found")
    return pong(depth - 1)


def pong(depth):
    return ping(depth - 1)


print(ping(800))
