public class Builders {
    public static void main(String[] args) {
        StringBuilder text = new StringBuilder();
        System.out.println(text.capacity() + " " + text.isEmpty());
        System.out.println(text.append(-12)
                                   .append('c')
                                   .append(Long.MIN_VALUE)
                                   .append(true)
                                   .append((String) null)
                                   .append(new char[] {'x'}));
        System.out.println(text.capacity() + " " + text.append(1.5f).append(2.5).length());
        System.out.println(
                text.delete(4, 24).insert(0, 7).insert(1, "--").deleteCharAt(2).replace(0, 2, "start"));
        text.setCharAt(0, 'S');
        System.out.println(text.indexOf("t", 2) + " " + text.lastIndexOf("t") + " " + text.substring(1, 4)
                + " " + text.reverse());
        text.setLength(2);
        text.setLength(3);
        System.out.println((int) text.charAt(2) + " " + text.delete(2, 99).append(text).repeat("ab", 2));
        System.out.println(
                text.equals(new StringBuilder(text)) + " " + text.compareTo(new StringBuilder(text)));
        System.out.println(new StringBuffer("abc").append(1).insert(0, 'x').reverse());
        printFailure(() -> text.charAt(8));
        printFailure(() -> text.insert(9, "x"));
        printFailure(() -> text.deleteCharAt(-1));
        printFailure(() -> text.delete(3, 1));
        printFailure(() -> text.setLength(-1));
    }

    static void printFailure(Runnable action) {
        try {
            action.run();
            System.out.println("no exception");
        } catch (RuntimeException failure) {
            System.out.println(failure);
        }
    }
}
