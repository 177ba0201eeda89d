import java.util.*;
class Shop {
    List<String> names = new ArrayList<>() {
        void extra() {}
    };
}
