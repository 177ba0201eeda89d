package java.io;

import java.util.Objects;

public class ObjectInputStream extends InputStream implements ObjectInput {
    private final SerialReader reader;

    public ObjectInputStream(InputStream in) throws IOException {
        reader = new SerialReader(this, Objects.requireNonNull(in));
        readStreamHeader();
    }

    protected void readStreamHeader() throws IOException, StreamCorruptedException {
        int header = reader.raw.readInt();
        if (header != SerialForm.STREAM_HEADER)
            throw new StreamCorruptedException(String.format("invalid stream header: %08X", header));
    }

    public final Object readObject() throws IOException, ClassNotFoundException {
        return reader.readObject();
    }

    public void defaultReadObject() throws IOException, ClassNotFoundException { reader.readCurrentFields(); }

    public int read() throws IOException { return reader.data.read(); }

    public int read(byte[] bytes, int offset, int count) throws IOException {
        return reader.data.read(bytes, offset, count);
    }

    public int available() throws IOException { return reader.data.available(); }

    public void close() throws IOException { reader.raw.close(); }

    public void readFully(byte[] bytes) throws IOException { reader.data.readFully(bytes); }

    public void readFully(byte[] bytes, int offset, int count) throws IOException {
        reader.data.readFully(bytes, offset, count);
    }

    public int skipBytes(int count) throws IOException { return reader.data.skipBytes(count); }

    public String readLine() throws IOException { throw SerialForm.refusal("readLine"); }

    public boolean readBoolean() throws IOException { return reader.data.readBoolean(); }

    public byte readByte() throws IOException { return reader.data.readByte(); }

    public int readUnsignedByte() throws IOException { return reader.data.readUnsignedByte(); }

    public short readShort() throws IOException { return reader.data.readShort(); }

    public int readUnsignedShort() throws IOException { return reader.data.readUnsignedShort(); }

    public char readChar() throws IOException { return reader.data.readChar(); }

    public int readInt() throws IOException { return reader.data.readInt(); }

    public long readLong() throws IOException { return reader.data.readLong(); }

    public float readFloat() throws IOException { return reader.data.readFloat(); }

    public double readDouble() throws IOException { return reader.data.readDouble(); }

    public String readUTF() throws IOException { return reader.data.readUTF(); }
}
