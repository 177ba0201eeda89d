package java.io;

public class DataOutputStream extends FilterOutputStream implements DataOutput {
    protected int written;

    /** The final methods write through this, so that a subclass's write does not see their bytes. */
    private final OutputStream counted = new OutputStream() {
        public void write(int value) throws IOException {
            out.write(value);
            written++;
        }

        public void write(byte[] bytes, int offset, int count) throws IOException {
            out.write(bytes, offset, count);
            written += count;
        }
    };

    public DataOutputStream(OutputStream out) { super(out); }

    public final int size() { return written; }

    public void write(int value) throws IOException { counted.write(value); }

    public void write(byte[] bytes, int offset, int count) throws IOException {
        counted.write(bytes, offset, count);
    }

    public final void writeBoolean(boolean value) throws IOException { writeByte(value ? 1 : 0); }

    public final void writeByte(int value) throws IOException { DataFormat.write(counted, value, 1); }

    public final void writeShort(int value) throws IOException { DataFormat.write(counted, value, 2); }

    public final void writeChar(int value) throws IOException { writeShort(value); }

    public final void writeInt(int value) throws IOException { DataFormat.write(counted, value, 4); }

    public final void writeLong(long value) throws IOException { DataFormat.write(counted, value, 8); }

    public final void writeFloat(float value) throws IOException { writeInt(Float.floatToIntBits(value)); }

    public final void writeDouble(double value) throws IOException {
        writeLong(Double.doubleToLongBits(value));
    }

    public final void writeBytes(String value) throws IOException {
        DataFormat.writeChars(counted, value, 1);
    }

    public final void writeChars(String value) throws IOException {
        DataFormat.writeChars(counted, value, 2);
    }

    public final void writeUTF(String value) throws IOException { DataFormat.writeUtf(counted, value); }
}
