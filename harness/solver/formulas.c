/* This turns the terms of a trace into Z3 formulas, and Z3's model back into numbers for an input. Integers
 * become bit vectors and floating-point numbers become IEEE values, so overflow and rounding come out as in
 * Java. Where Java has a rule of its own, as for shift distances and casts that are out of range, the formula
 * spells it out. */
#include "harness/solver/formulas.h"

#include <math.h>
#include <string.h>

typedef Z3_ast Binary(Z3_context z3, Z3_ast left, Z3_ast right);

static unsigned bits_of(int letter) {
    return letter == 'B' ? 8 : letter == 'C' || letter == 'S' ? 16 : letter == 'J' || letter == 'D' ? 64 : 32;
}

static Z3_sort sort_of(Z3_context z3, int kind) {
    return kind == 'D'   ? Z3_mk_fpa_sort_double(z3)
           : kind == 'F' ? Z3_mk_fpa_sort_single(z3)
                         : Z3_mk_bv_sort(z3, bits_of(kind));
}

static Z3_ast whole(Z3_context z3, int kind, int64_t value) {
    return Z3_mk_int64(z3, value, sort_of(z3, kind));
}

/* By its bits, which is exact for every value. */
static Z3_ast real(Z3_context z3, int kind, double value) {
    union {
        double wide;
        float narrow;
        int64_t wide_bits;
        int32_t narrow_bits;
    } number = {.wide = value};
    if (kind == 'F') number.narrow = (float)value;
    Z3_ast bits = kind == 'F' ? whole(z3, 'I', number.narrow_bits) : whole(z3, 'J', number.wide_bits);
    return Z3_mk_fpa_to_fp_bv(z3, bits, sort_of(z3, kind));
}

static Z3_ast constant(Z3_context z3, const Term *term) {
    double value = 0;
    memcpy(&value, &term->value, sizeof value);
    return is_real_kind(term->kind) ? real(z3, term->kind, value) : whole(z3, term->kind, term->value);
}

static Z3_ast as_number(Z3_context z3, Z3_ast truth) {
    return Z3_mk_ite(z3, truth, whole(z3, 'I', 1), whole(z3, 'I', 0));
}

Z3_ast is_not_zero(Z3_context z3, Z3_ast formula) {
    return Z3_mk_not(z3, Z3_mk_eq(z3, formula, whole(z3, 'I', 0)));
}

/* JLS 15.19: only the low bits of the distance count. */
static Z3_ast shift_distance(Z3_context z3, int kind, Z3_ast distance) {
    distance = Z3_mk_bvand(z3, distance, whole(z3, 'I', bits_of(kind) - 1));
    return kind == 'J' ? Z3_mk_zero_ext(z3, 32, distance) : distance;
}

static Z3_ast binary(Z3_context z3, int operation, int kind, Z3_ast left, Z3_ast right) {
    static Binary *const on_wholes[TERM_OPERATION_COUNT] = {[TERM_ADD] = Z3_mk_bvadd,
                                                            [TERM_SUBTRACT] = Z3_mk_bvsub,
                                                            [TERM_MULTIPLY] = Z3_mk_bvmul,
                                                            [TERM_DIVIDE] = Z3_mk_bvsdiv,
                                                            [TERM_REMAINDER] = Z3_mk_bvsrem,
                                                            [TERM_SHIFT_LEFT] = Z3_mk_bvshl,
                                                            [TERM_SHIFT_RIGHT] = Z3_mk_bvashr,
                                                            [TERM_SHIFT_UNSIGNED] = Z3_mk_bvlshr,
                                                            [TERM_AND] = Z3_mk_bvand,
                                                            [TERM_OR] = Z3_mk_bvor,
                                                            [TERM_XOR] = Z3_mk_bvxor,
                                                            [TERM_LESS] = Z3_mk_bvslt,
                                                            [TERM_GREATER] = Z3_mk_bvsgt,
                                                            [TERM_AT_MOST] = Z3_mk_bvsle,
                                                            [TERM_AT_LEAST] = Z3_mk_bvsge,
                                                            [TERM_EQUAL] = Z3_mk_eq,
                                                            [TERM_SAME] = Z3_mk_eq,
                                                            [TERM_WITHIN] = Z3_mk_bvult};
    static Binary *const on_reals[TERM_OPERATION_COUNT] = {
        [TERM_LESS] = Z3_mk_fpa_lt,      [TERM_GREATER] = Z3_mk_fpa_gt, [TERM_AT_MOST] = Z3_mk_fpa_leq,
        [TERM_AT_LEAST] = Z3_mk_fpa_geq, [TERM_EQUAL] = Z3_mk_fpa_eq,   [TERM_SAME] = Z3_mk_eq};
    static Z3_ast (*const rounded[TERM_OPERATION_COUNT])(Z3_context, Z3_ast, Z3_ast,
                                                         Z3_ast) = {[TERM_ADD] = Z3_mk_fpa_add,
                                                                    [TERM_SUBTRACT] = Z3_mk_fpa_sub,
                                                                    [TERM_MULTIPLY] = Z3_mk_fpa_mul,
                                                                    [TERM_DIVIDE] = Z3_mk_fpa_div};
    if (operation == TERM_UNEQUAL) return Z3_mk_not(z3, binary(z3, TERM_EQUAL, kind, left, right));
    if (is_real_kind(kind) && rounded[operation])
        return rounded[operation](z3, Z3_mk_fpa_rne(z3), left, right);
    if (operation >= TERM_SHIFT_LEFT && operation <= TERM_SHIFT_UNSIGNED)
        right = shift_distance(z3, kind, right);
    Binary *make = (is_real_kind(kind) ? on_reals : on_wholes)[operation];
    return make ? make(z3, left, right) : NULL;
}

/* JLS 5.1.3: NaN gives 0, and what is out of range gives the nearest end. */
static Z3_ast real_to_whole(Z3_context z3, int from, int kind, Z3_ast value) {
    int64_t largest = kind == 'J' ? INT64_MAX : INT32_MAX;
    double bound = ldexp(1, (int)bits_of(kind) - 1);
    Z3_ast result = Z3_mk_fpa_to_sbv(z3, Z3_mk_fpa_rtz(z3), value, bits_of(kind));
    result = Z3_mk_ite(z3, Z3_mk_fpa_geq(z3, value, real(z3, from, bound)), whole(z3, kind, largest), result);
    result = Z3_mk_ite(z3, Z3_mk_fpa_leq(z3, value, real(z3, from, -bound)), whole(z3, kind, -largest - 1),
                       result);
    return Z3_mk_ite(z3, Z3_mk_fpa_is_nan(z3, value), whole(z3, kind, 0), result);
}

static Z3_ast convert(Z3_context z3, int from, int letter, Z3_ast value) {
    int kind = term_kind(letter);
    if (is_real_kind(kind))
        return (is_real_kind(from) ? Z3_mk_fpa_to_fp_float
                                   : Z3_mk_fpa_to_fp_signed)(z3, Z3_mk_fpa_rne(z3), value, sort_of(z3, kind));
    if (is_real_kind(from)) return convert(z3, kind, letter, real_to_whole(z3, from, kind, value));
    unsigned kept = bits_of(letter) < bits_of(from) ? bits_of(letter) : bits_of(from);
    return (letter == 'C' ? Z3_mk_zero_ext : Z3_mk_sign_ext)(z3, bits_of(kind) - kept,
                                                             Z3_mk_extract(z3, kept - 1, 0, value));
}

static Z3_ast unary(Z3_context z3, const Term *term, int from, Z3_ast value) {
    switch (term->operation) {
    case TERM_NEGATE: return (is_real_kind(from) ? Z3_mk_fpa_neg : Z3_mk_bvneg)(z3, value);
    case TERM_COMPLEMENT: return Z3_mk_bvnot(z3, value);
    case TERM_NOT: return as_number(z3, Z3_mk_not(z3, is_not_zero(z3, value)));
    case TERM_CONVERT: return convert(z3, from, (int)term->value, value);
    case TERM_SQUARE_ROOT: return Z3_mk_fpa_sqrt(z3, Z3_mk_fpa_rne(z3), value);
    case TERM_FLOOR: return Z3_mk_fpa_round_to_integral(z3, Z3_mk_fpa_rtn(z3), value);
    case TERM_CEILING: return Z3_mk_fpa_round_to_integral(z3, Z3_mk_fpa_rtp(z3), value);
    default: return Z3_mk_fpa_round_to_integral(z3, Z3_mk_fpa_rne(z3), value);
    }
}

Z3_ast formula_for(Z3_context z3, const Term *terms, int index, const Z3_ast *made) {
    const Term *term = &terms[index];
    const int32_t *operands = term->operands;
    if (term->operation == TERM_CONSTANT) return constant(z3, term);
    if (term->operation == TERM_INPUT)
        return Z3_mk_const(z3, Z3_mk_int_symbol(z3, index), sort_of(z3, term->kind));
    if (term->operation == TERM_CHOICE)
        return Z3_mk_ite(z3, is_not_zero(z3, made[operands[0]]), made[operands[1]], made[operands[2]]);
    int kind = terms[operands[0]].kind;
    if (operand_count(term->operation) == 1) return unary(z3, term, kind, made[operands[0]]);
    Z3_ast result = binary(z3, term->operation, kind, made[operands[0]], made[operands[1]]);
    return result && is_comparison(term->operation) ? as_number(z3, result) : result;
}

static uint64_t evaluate(Z3_context z3, Z3_model model, Z3_ast formula) {
    uint64_t bits = 0;
    if (Z3_model_eval(z3, model, formula, true, &formula)) Z3_get_numeral_uint64(z3, formula, &bits);
    return bits;
}

/* Z3 leaves the bits of a NaN open. */
int64_t value_in(Z3_context z3, Z3_model model, Z3_ast input, int kind) {
    if (!is_real_kind(kind))
        return kind == 'J' ? (int64_t)evaluate(z3, model, input) : (int32_t)evaluate(z3, model, input);
    if (evaluate(z3, model, as_number(z3, Z3_mk_fpa_is_nan(z3, input)))) return 0x7FF8000000000000;
    return (int64_t)evaluate(z3, model, Z3_mk_fpa_to_ieee_bv(z3, convert(z3, kind, 'D', input)));
}
