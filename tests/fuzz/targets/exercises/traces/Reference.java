/* Each kind of term that a trace can hold. */
class Traces {
    // @Test(1, 2, 0.5, "a", {1}) @Explore @Assume(small != 7 && values.length < 9)
    static long mix(int small, long large, double real, String text, int[] values) {
        long sum = small > 3 ? large << small : ~large / (small | 1);
        if (Math.sqrt(real) < Math.floor(real) || (float) real == -small) sum += (byte) small;
        for (int value : values) sum ^= value % 3 == 0 ? values[value & 0] : text.length();
        return text.startsWith("b") ? sum : sum * 2;
    }
}
