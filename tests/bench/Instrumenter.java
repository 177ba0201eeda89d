import java.util.HashSet;
import java.util.Set;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassVisitor;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.Label;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;

/** Adds calls to Counters to one method. They leave the operand stack alone, so the frames stay valid. */
final class Instrumenter extends MethodVisitor {
    private final Set<Label> passedLabels = new HashSet<>();
    private final String className;
    private final String methodName;

    private Instrumenter(MethodVisitor next, String className, String methodName) {
        super(Opcodes.ASM9, next);
        this.className = className;
        this.methodName = methodName;
    }

    static byte[] instrument(byte[] classFile) {
        ClassReader input = new ClassReader(classFile);
        ClassWriter output = new ClassWriter(input, 0);
        input.accept(new ClassVisitor(Opcodes.ASM9, output) {
            @Override
            public MethodVisitor visitMethod(
                    int flags, String name, String type, String generic, String[] thrown) {
                MethodVisitor next = super.visitMethod(flags, name, type, generic, thrown);
                return new Instrumenter(next, input.getClassName(), name);
            }
        }, 0);
        return output.toByteArray();
    }

    @Override
    public void visitCode() {
        super.visitCode();
        count("step");
    }

    @Override
    public void visitLabel(Label label) {
        passedLabels.add(label);
        super.visitLabel(label);
    }

    @Override
    public void visitJumpInsn(int opcode, Label target) {
        if (passedLabels.contains(target)) count("iteration");
        super.visitJumpInsn(opcode, target);
    }

    @Override
    public void visitInsn(int opcode) {
        if (Opcodes.IALOAD <= opcode && opcode <= Opcodes.SALOAD) count("read");
        if (Opcodes.IASTORE <= opcode && opcode <= Opcodes.SASTORE) count("write");
        super.visitInsn(opcode);
    }

    @Override
    public void visitMethodInsn(int opcode, String owner, String name, String type, boolean onInterface) {
        if (name.equals(methodName) && owner.equals(className)) count("recursiveCall");
        super.visitMethodInsn(opcode, owner, name, type, onInterface);
    }

    private void count(String event) {
        super.visitMethodInsn(Opcodes.INVOKESTATIC, "Counters", event, "()V", false);
    }
}
