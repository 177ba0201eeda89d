package java.lang;

import java.io.Serializable;

public final class StackTraceElement implements Serializable {
    private final String className, methodName, fileName;
    private final int line;

    public StackTraceElement(String className, String methodName, String fileName, int line) {
        this.className = className;
        this.methodName = methodName;
        this.fileName = fileName;
        this.line = line;
    }

    public String getClassName() { return className; }

    public String getMethodName() { return methodName; }

    public String getFileName() { return fileName; }

    public int getLineNumber() { return line; }

    public String toString() { return className + "." + methodName + "(" + fileName + ":" + line + ")"; }

    public boolean equals(Object other) {
        return other instanceof StackTraceElement && toString().equals(other.toString());
    }

    public int hashCode() { return toString().hashCode(); }
}
