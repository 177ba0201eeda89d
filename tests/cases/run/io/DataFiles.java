import java.io.*;
import java.util.*;
import java.util.concurrent.Callable;

public class DataFiles {
    static final Random random = new Random(5);

    static String attempt(Callable<Object> action) {
        try {
            return String.valueOf(action.call());
        } catch (Exception failure) {
            return failure.toString();
        }
    }

    static String text() {
        StringBuilder text = new StringBuilder();
        for (int count = random.nextInt(6); count > 0; count--)
            text.append("ab\r\n\0\u00e9\u20ac\ud83d".charAt(random.nextInt(8)));
        return text.toString();
    }

    static Object write(DataOutput output) throws IOException {
        switch (random.nextInt(13)) {
            case 0 -> output.writeBoolean(random.nextBoolean());
            case 1 -> output.writeByte(random.nextInt());
            case 2 -> output.writeShort(random.nextInt(9));
            case 3 -> output.writeChar(random.nextInt());
            case 4 -> output.writeInt(random.nextInt());
            case 5 -> output.writeLong(random.nextLong());
            case 6 -> output.writeFloat(random.nextFloat());
            case 7 -> output.writeDouble(random.nextDouble());
            case 8 -> output.writeBytes(text());
            case 9 -> output.writeChars(text());
            case 10 -> output.write(random.nextInt());
            case 11 -> output.write(text().getBytes());
            default -> output.writeUTF(text());
        }
        return "written";
    }

    static Object read(DataInput input) throws IOException {
        byte[] bytes = new byte[random.nextInt(5)];
        switch (random.nextInt(14)) {
            case 0:
                return input.readBoolean();
            case 1: return input.readByte();
            case 2: return input.readShort();
            case 3: return (int) input.readChar();
            case 4: return input.readInt();
            case 5: return input.readLong();
            case 6: return input.readFloat();
            case 7: return input.readDouble();
            case 8: return input.readUnsignedByte();
            case 9: return input.readUnsignedShort();
            case 10: return Objects.hashCode(input.readLine());
            case 11: return input.skipBytes(bytes.length);
            case 12: return input.readUTF().hashCode();
            default: input.readFully(bytes); return Arrays.toString(bytes);
        }
    }

    static Object use(RandomAccessFile file) throws IOException {
        switch (random.nextInt(9)) {
            case 0, 1: file.seek(random.nextInt(-1, (int) file.length() + 5)); break;
            case 2: file.setLength(random.nextInt(-1, 40)); break;
            case 3, 4, 5: write(file); break;
            default: return read(file);
        }
        return file.getFilePointer() + "/" + file.length();
    }

    static String round() throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        DataOutputStream output = new DataOutputStream(bytes);
        for (int count = 0; count < 8; count++) write(output);
        String line = output.size() + " " + HexFormat.of().formatHex(bytes.toByteArray());
        DataInputStream input = new DataInputStream(new ByteArrayInputStream(bytes.toByteArray()));
        for (int count = 0; count < 10; count++)
            line += " " + attempt(() -> read(input)) + ":" + input.available();
        byte[] damaged = {0, 3, (byte) random.nextInt(), (byte) random.nextInt(), (byte) random.nextInt()};
        line += attempt(() -> new DataInputStream(new ByteArrayInputStream(damaged)).readUTF().hashCode());
        RandomAccessFile file = new RandomAccessFile("records.dat", random.nextInt(8) == 7 ? "r" : "rw");
        for (int count = 0; count < 12; count++) {
            if (count == 11) file.close();
            line += " " + attempt(() -> use(file));
        }
        return line;
    }

    public static void main(String[] arguments) throws IOException {
        System.out.println(attempt(() -> new RandomAccessFile("records.dat", "r")));
        System.out.println(attempt(() -> new RandomAccessFile("records.dat", "w")));
        System.out.println(attempt(() -> new RandomAccessFile("no/records.dat", "rw")));
        try (RandomAccessFile file = new RandomAccessFile(new File("records.dat"), "rw")) {
            file.writeUTF("caf\u00e9");
            file.writeDouble(2.5);
        }
        try (DataInputStream input = new DataInputStream(new FileInputStream("records.dat"))) {
            System.out.println(input.readUTF() + " " + input.readDouble() + " " + input.read());
        }
        int hash = 0;
        for (int round = 0; round < 1500; round++) {
            String line = round();
            hash = 31 * hash + line.hashCode();
            if (round < 12) System.out.println(line);
        }
        System.out.println(hash);
    }
}
