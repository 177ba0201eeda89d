import java.util.*;
interface Words {
    void add(List<String> all);
}
interface Numbers {
    void add(List<Integer> all);
}
interface Both extends Words, Numbers {}
