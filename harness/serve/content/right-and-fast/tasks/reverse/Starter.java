static void reverse(int[] values) {
    // Swap the first with the last, and work inwards.
}
