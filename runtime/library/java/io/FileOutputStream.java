package java.io;

import assay.FileNode;
import assay.FileNodeOutput;

public class FileOutputStream extends OutputStream {
    private final FileNodeOutput output;

    public FileOutputStream(String name) throws FileNotFoundException { this(new File(name), false); }

    public FileOutputStream(String name, boolean append) throws FileNotFoundException {
        this(new File(name), append);
    }

    public FileOutputStream(File file) throws FileNotFoundException { this(file, false); }

    public FileOutputStream(File file, boolean append) throws FileNotFoundException {
        FileNode node = file.open(true);
        if (!append) node.truncate();
        output = new FileNodeOutput(node, append);
    }

    public void write(int value) throws IOException { output.write(value); }

    public void write(byte[] bytes, int offset, int count) throws IOException {
        output.write(bytes, offset, count);
    }

    public void close() throws IOException { output.close(); }
}
