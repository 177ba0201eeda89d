import java.security.*;
import java.util.*;
import java.util.concurrent.Callable;

public class Encodings {
    static final Random random = new Random(64);

    static String attempt(Callable<Object> action) {
        try {
            Object result = action.call();
            return result instanceof byte[] bytes ? Arrays.toString(bytes) : String.valueOf(result);
        } catch (Exception failure) {
            return failure.toString();
        }
    }

    static String damaged(String text) {
        StringBuilder result = new StringBuilder(text);
        for (int count = random.nextInt(3); count > 0; count--) {
            int place = random.nextBoolean() ? result.length() : random.nextInt(result.length() + 1);
            if (random.nextBoolean() && place > 0) result.deleteCharAt(--place);
            if (random.nextBoolean()) result.insert(place, "==A-+ :g\u00e9".charAt(random.nextInt(9)));
        }
        return result.toString();
    }

    static String round() throws Exception {
        byte[] bytes = new byte[random.nextInt(random.nextInt(8) == 0 ? 300 : 7)];
        random.nextBytes(bytes);
        int kind = random.nextInt(4);
        Base64.Encoder encoder = List.of(Base64.getEncoder(), Base64.getUrlEncoder(), Base64.getMimeEncoder(),
                                             Base64.getMimeEncoder(random.nextInt(-1, 12), new byte[] {'!'}))
                                         .get(kind);
        Base64.Decoder decoder = List.of(Base64.getDecoder(), Base64.getUrlDecoder(), Base64.getMimeDecoder())
                                         .get(Math.min(kind, 2));
        String text =
                damaged((random.nextBoolean() ? encoder : encoder.withoutPadding()).encodeToString(bytes));
        HexFormat format =
                List.of(HexFormat.of(), HexFormat.ofDelimiter(":").withUpperCase(),
                            HexFormat.ofDelimiter(", ").withPrefix("0x"), HexFormat.of().withSuffix("h"))
                        .get(kind);
        String hex = damaged(format.formatHex(bytes));
        MessageDigest digest = MessageDigest.getInstance(
                List.of("MD5", "SHA-1", "sha-256", "SHA-384", "SHA-512").get(random.nextInt(5)));
        digest.update(bytes, 0, bytes.length / 2);
        digest.update((byte) kind);
        return kind + " " + text.replace("\r\n", "|") + " " + attempt(() -> decoder.decode(text)) + " " + hex
                + " " + attempt(() -> format.parseHex(hex)) + " "
                + attempt(() -> HexFormat.fromHexDigits(hex)) + " "
                + format.toHexDigits(random.nextLong(), bytes.length % 17) + " " + digest.getAlgorithm() + " "
                + HexFormat.of().formatHex(digest.digest(bytes)) + " " + Arrays.hashCode(digest.digest());
    }

    public static void main(String[] arguments) throws Exception {
        System.out.println(attempt(() -> MessageDigest.getInstance("SHA-265")));
        System.out.println(attempt(() -> Base64.getEncoder().encode(new byte[4], new byte[7])));
        System.out.println(attempt(() -> Base64.getDecoder().decode("QUJD".getBytes(), new byte[2])));
        HexFormat format = HexFormat.ofDelimiter("\n").withPrefix("#");
        System.out.println(format + " " + format.hashCode() + " " + format.toHexDigits((byte) -2)
                + format.toHexDigits('a') + format.toHexDigits(-9));
        int hash = 0;
        for (int round = 0; round < 3000; round++) {
            String line = round();
            hash = 31 * hash + line.hashCode();
            if (round < 20) System.out.println(line);
        }
        System.out.println(hash);
    }
}
