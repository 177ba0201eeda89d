public class StringSearch {
    public static void main(String[] args) {
        String text = "mississippi";
        System.out.println(
                text.length() + " " + text.charAt(4) + " " + text.isEmpty() + " " + text.hashCode());
        System.out.println(text.indexOf('s') + " " + text.indexOf('s', 4) + " " + text.indexOf('s', -3) + " "
                + text.indexOf('z'));
        System.out.println(
                text.indexOf("ssi", 3) + " " + text.indexOf("", 99) + " " + text.indexOf("ssi", 0, 4));
        System.out.println(
                text.lastIndexOf('s') + " " + text.lastIndexOf("ssi", 4) + " " + text.lastIndexOf(""));
        System.out.println(text.startsWith("ss", 2) + " " + text.startsWith("m", -1) + " "
                + text.endsWith("ppi") + " " + text.contains("sip"));
        System.out.println(text.compareTo("missouri") + " " + text.compareTo("miss") + " "
                + text.compareToIgnoreCase("MISSISSIPPI"));
        System.out.println(text.regionMatches(true, 1, "KISS", 1, 3) + " " + text.equalsIgnoreCase(null) + " "
                + text.contentEquals(new StringBuilder(text)));
        System.out.println(String.CASE_INSENSITIVE_ORDER.compare("apple", "Banana"));
        printFailure(() -> text.charAt(11));
        printFailure(() -> text.charAt(-1));
        printFailure(() -> text.indexOf('s', 5, 2));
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
