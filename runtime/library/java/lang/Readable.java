package java.lang;

/** Its one method takes a CharBuffer, which the library does not have. */
public interface Readable {}
