package java.net;

import assay.FileNode;
import assay.FileTree;
import assay.Resources;
import java.io.FileNotFoundException;
import java.io.IOException;
import java.io.InputStream;
import java.io.Serializable;

/** Only that of a resource, which is a file. */
public final class URL implements Serializable {
    private final URI location;

    private URL(URI location) { this.location = location; }

    static URL ofFile(String path) { return new URL(new URI(path)); }

    public String getProtocol() { return "file"; }

    public String getPath() { return location.getRawPath(); }

    public String getFile() { return getPath(); }

    public URI toURI() throws URISyntaxException { return location; }

    public final InputStream openStream() throws IOException {
        String path = location.getPath();
        FileNode file = FileTree.find(path);
        if (file == null) throw new FileNotFoundException(path + " (" + FileTree.obstacle(path) + ")");
        return Resources.read(file);
    }

    public boolean equals(Object other) { return other instanceof URL url && location.equals(url.location); }

    public int hashCode() { return location.hashCode(); }

    public String toExternalForm() { return location.toString(); }

    public String toString() { return toExternalForm(); }
}
