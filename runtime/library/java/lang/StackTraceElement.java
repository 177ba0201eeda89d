package java.lang;

import assay.Machine;
import java.io.Serializable;

public final class StackTraceElement implements Serializable {
    private final String className, methodName, fileName;
    private final int line;
    private boolean isInJavaBase;

    public StackTraceElement(String className, String methodName, String fileName, int line) {
        this.className = className;
        this.methodName = methodName;
        this.fileName = fileName;
        this.line = line;
    }

    static StackTraceElement at(int site) {
        return new StackTraceElement(Machine.siteName(site, 0), Machine.siteName(site, 1),
                Machine.siteName(site, 2), Math.abs(Machine.siteLine(site)));
    }

    static StackTraceElement inJavaBase(String className, String methodName, String fileName, int line) {
        StackTraceElement element = new StackTraceElement(className, methodName, fileName, line);
        element.isInJavaBase = true;
        return element;
    }

    public String getClassName() { return className; }

    public String getMethodName() { return methodName; }

    public String getFileName() { return fileName; }

    public int getLineNumber() { return line; }

    public String toString() {
        String call = className + "." + methodName + "(" + fileName + ":" + line + ")";
        return isInJavaBase ? "java.base/" + call : call;
    }

    public boolean equals(Object other) {
        return other instanceof StackTraceElement && toString().equals(other.toString());
    }

    public int hashCode() { return toString().hashCode(); }
}
