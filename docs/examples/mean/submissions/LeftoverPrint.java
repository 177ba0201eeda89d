public class Marks {
    public static double mean(int[] marks) {
        if (marks.length == 0) throw new IllegalArgumentException("empty");
        double result = 0;
        for (int i = 0; i < marks.length; i++) {
            result += (double) marks[i] / marks.length;
        }
        System.out.println("result = " + result);
        return result;
    }
}
