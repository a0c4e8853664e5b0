// The probes of a timed copy. It includes nothing, so that no name is taken from the learner.
#ifdef __cplusplus
extern "C" {
#endif
extern volatile int popmove_current;
extern volatile long long popmove_counts[];
#ifdef __cplusplus
}

// A variable is handed on as itself, and a temporary as a value, which cannot dangle.
template <class T> T popmove_back(int site, T &&value) {
    popmove_current = site;
    return static_cast<T &&>(value);
}
#else
#define popmove_back(site, value) ({ __auto_type popmove_##site = ((void)0, value); popmove_current = site; popmove_##site; })
#endif

#define popmove_at(site) (popmove_current = site, popmove_counts[site] = popmove_counts[site] + 1)
