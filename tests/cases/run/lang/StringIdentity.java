public class StringIdentity {
    public static void main(String[] args) {
        String text = "word";
        System.out.println((text.substring(0) == text) + " " + (text.trim() == text) + " "
                + (text.toLowerCase() == text));
        System.out.println((text.replace('z', 'y') == text) + " " + (text.concat("") == text) + " "
                + (text.repeat(1) == text));
        System.out.println((text.substring(4) == "") + " " + ("a word".substring(2) == text) + " "
                + (new String(text) == text));
        System.out.println((String.valueOf(true) == "true") + " " + (text.split(",")[0] == text));
        System.out.println(new String(text).intern() == text);
    }
}
