package near;

public class Middle extends Base {
    public String kind() { return "middle"; }
}
