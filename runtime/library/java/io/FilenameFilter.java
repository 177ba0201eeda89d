package java.io;

public interface FilenameFilter {
    boolean accept(File directory, String name);
}
