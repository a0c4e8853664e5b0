class Country:
    def __init__(self, people):
        self.people = people
        self.near = []
        self.stamp = -1

class Earth:
    def __init__(self):
        size, self.low, self.high = map(int, input().split())
        self.cells = [[Country(int(s)) for s in input().split()] for _ in range(size)]
        for i in range(size):
            for j in range(size - 1):
                self.link(self.cells[i][j], self.cells[i][j + 1])
                self.link(self.cells[j][i], self.cells[j + 1][i])
        self.time = 0

    def link(self, a, b):
        a.near.append(b)
        b.near.append(a)

    def tick(self):
        result = False
        for line in self.cells:
            for first in line:
                if first.stamp == self.time:
                    continue
                first.stamp = self.time
                ally = [first]
                for me in ally:
                    for you in me.near:
                        if you.stamp != self.time and self.low <= abs(me.people - you.people) <= self.high:
                            you.stamp = self.time
                            ally.append(you)
                share = sum(c.people for c in ally) // len(ally)
                for c in ally:
                    c.people = share
                result |= len(ally) > 1
        return result

earth = Earth()
while earth.tick():
    earth.time += 1
print(earth.time)
