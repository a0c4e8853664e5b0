// The probes of a copy with many candidates. It includes nothing, so that no name is taken from the learner.
#ifdef __cplusplus
extern "C" {
#endif
extern int popmove_fix_choice[];
void popmove_fix_tick(void);
void popmove_fix_note(int is_size, long long value);
#ifdef __cplusplus
}
#endif

#define popmove_fix_operand(is_size, value) \
    ({ __typeof__(+(value)) popmove_kept = (value); popmove_fix_note(is_size, popmove_kept); popmove_kept; })
#define popmove_fix_total(value) popmove_fix_operand(0, value)
#define popmove_fix_size(value) popmove_fix_operand(1, value)
