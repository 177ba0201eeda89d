class Days {
    <T> Days(T first) {}
    Days() { <String> this("Mon"); }
    Days copy = new<Integer> Days(1);
    String name(int index) { return new String[] {"Mon", "Tue"}[index]; }
    class Day {
        Day(Days Days.this) {}
    }
}
