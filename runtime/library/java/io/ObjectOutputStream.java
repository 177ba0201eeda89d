package java.io;

import java.util.Objects;

public class ObjectOutputStream extends OutputStream implements ObjectOutput {
    private final SerialWriter writer;

    public ObjectOutputStream(OutputStream out) throws IOException {
        writer = new SerialWriter(this, Objects.requireNonNull(out));
        writeStreamHeader();
        writer.startBlocks();
    }

    protected void writeStreamHeader() throws IOException { writer.raw.writeInt(SerialForm.STREAM_HEADER); }

    public final void writeObject(Object object) throws IOException { writer.writeObject(object); }

    public void defaultWriteObject() throws IOException { writer.writeCurrentFields(); }

    public void reset() throws IOException { writer.reset(); }

    public void flush() throws IOException { writer.flush(); }

    public void close() throws IOException {
        flush();
        writer.raw.out.close();
    }

    public void write(int value) throws IOException { writer.data.write(value); }

    public void write(byte[] bytes, int offset, int count) throws IOException {
        writer.data.write(bytes, offset, count);
    }

    public void writeBoolean(boolean value) throws IOException { writer.data.writeBoolean(value); }

    public void writeByte(int value) throws IOException { writer.data.writeByte(value); }

    public void writeShort(int value) throws IOException { writer.data.writeShort(value); }

    public void writeChar(int value) throws IOException { writer.data.writeChar(value); }

    public void writeInt(int value) throws IOException { writer.data.writeInt(value); }

    public void writeLong(long value) throws IOException { writer.data.writeLong(value); }

    public void writeFloat(float value) throws IOException { writer.data.writeFloat(value); }

    public void writeDouble(double value) throws IOException { writer.data.writeDouble(value); }

    public void writeBytes(String value) throws IOException { writer.data.writeBytes(value); }

    public void writeChars(String value) throws IOException { writer.data.writeChars(value); }

    public void writeUTF(String value) throws IOException { writer.data.writeUTF(value); }
}
