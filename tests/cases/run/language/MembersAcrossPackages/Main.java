import static far.Sub.*;
import static near.Base.*;

public class Main {
    public static void main(String[] args) {
        new near.Base().showOn(new far.Sub());
        System.out.println(name());
        System.out.println(near.Base.kindOf(new far.Sub()));
    }
}
