import java.nio.charset.StandardCharsets;
import java.util.Arrays;

public class StringUnicode {
    public static void main(String[] args) throws Exception {
        System.out.println("stra\u00dfe \u00e9t\u00e9".toUpperCase() + " "
                + "\u039f\u0394\u039f\u03a3 \u03a3\u0391".toLowerCase());
        System.out.println("\u00c9cole".equalsIgnoreCase("\u00e9COLE") + " "
                + "\u0130".toLowerCase().length());
        String face = "a\ud83d\ude00b";
        System.out.println(face.length() + " " + face.codePointCount(0, 4) + " " + face.codePointAt(1) + " "
                + face.codePointBefore(3));
        System.out.println(face.indexOf(0x1f600) + " " + face.offsetByCodePoints(0, 2) + " "
                + new StringBuilder(face).reverse());
        System.out.println(Arrays.toString("\u00e9a".getBytes())
                + Arrays.toString("\u00e9a".getBytes(StandardCharsets.ISO_8859_1)));
        System.out.println(new String(face.getBytes("UTF-8"), StandardCharsets.UTF_8).equals(face));
    }
}
