public class Marks {
    public static double mean(int[] marks) {
        int sum = 0;
        for (int m : marks) sum += m;
        return sum / marks.length;
    }
}
