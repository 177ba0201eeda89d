class Sieve {
    /* @Test(2000000) */
    static long run(int size) {
        long total = 0;
        for (int round = 0; round < 10; round++) {
            boolean[] isComposite = new boolean[size + 1];
            for (int number = 2; number <= size; number++) {
                if (isComposite[number]) continue;
                total += digitSum(number);
                for (int multiple = 2 * number; multiple <= size; multiple += number) isComposite[multiple] = true;
            }
        }
        return total;
    }

    static int digitSum(int number) {
        int sum = 0;
        for (; number > 0; number /= 10) sum += number % 10;
        return sum;
    }
}
