public class Insertion {
    static void sort(int[] numbers) {
        for (int sorted = 1; sorted < numbers.length; sorted++) {
            int index = sorted;
            while (index > 0 && numbers[index - 1] > numbers[index]) {
                swap(numbers, index - 1, index);
                index--;
            }
        }
    }

    static void swap(int[] numbers, int left, int right) {
        int saved = numbers[left];
        numbers[left] = numbers[right];
        numbers[right] = saved;
    }
}
