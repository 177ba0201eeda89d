public class Marks {
    /*
    Return the mean, to within 0.001, in one pass. Refuse an empty array. Print nothing.

    @Test({70, 80, 90}) @Expect(80)
    @Test({1, 2, 2}) @Hint("Dividing one int by another drops the fraction.")
    @Test({2000000000, 2000000000}) @Hint("The sum may be too large for an int.")
    @Test({}) @Expect(IllegalArgumentException.class)
    @Tolerance(0.001)
    @CountArrayReads(atMost)
    @CheckOutput
    */
    static double mean(int[] marks) {
        if (marks.length == 0) throw new IllegalArgumentException("no marks");
        long sum = 0;
        for (int mark : marks) sum += mark;
        return (double) sum / marks.length;
    }

    // @Incorrect(mean)
    static double dropsTheFraction(int[] marks) {
        if (marks.length == 0) throw new IllegalArgumentException("no marks");
        long sum = 0;
        for (int mark : marks) sum += mark;
        return sum / marks.length;
    }
}
