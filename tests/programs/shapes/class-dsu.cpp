#include <iostream>
#include <vector>
#include <numeric>
#include <cstdlib>

class Simulator {
    int n_, lo_, hi_;
    std::vector<long long> people_, total_;
    std::vector<int> up_;

    int root(int v) { while (up_[v] >= 0) v = up_[v]; return v; }
    bool join(int a, int b) {
        long long d = std::llabs(people_[a] - people_[b]);
        if (d < lo_ || hi_ < d || (a = root(a)) == (b = root(b))) return false;
        if (up_[a] > up_[b]) std::swap(a, b);
        up_[a] += up_[b]; total_[a] += total_[b]; up_[b] = a;
        return true;
    }
public:
    explicit Simulator(std::istream& in) {
        in >> n_ >> lo_ >> hi_;
        for (int i = 0, v; i < n_ * n_; ++i) { in >> v; people_.push_back(v); }
    }
    bool move() {
        up_.assign(n_ * n_, -1);
        total_ = people_;
        int joined = 0;
        for (int i = 0; i < n_ * n_; ++i) {
            if (i % n_) joined += join(i, i - 1);
            if (i >= n_) joined += join(i, i - n_);
        }
        for (int i = 0; i < n_ * n_; ++i) people_[i] = total_[root(i)] / -up_[root(i)];
        return joined > 0;
    }
};

int main() {
    Simulator sim(std::cin);
    int days = 0;
    while (sim.move()) days++;
    std::cout << days << std::endl;
}
