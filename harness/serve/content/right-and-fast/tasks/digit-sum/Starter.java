static int digitSum(int number) {
    return number % 10;
}
