namespace StardewBench.Adapter;

/// <summary>The stones that hold ore or gems, all of which the game calls Stone.</summary>
internal static class Nodes
{
    private static readonly (string Id, string Name, int Health)[] All =
    {
        ("751", "Copper Node", 3), ("290", "Iron Node", 4), ("764", "Gold Node", 8), ("765", "Iridium Node", 16),
        ("8", "Amethyst Node", 5), ("10", "Topaz Node", 5), ("14", "Aquamarine Node", 5), ("6", "Jade Node", 5),
        ("12", "Emerald Node", 5), ("4", "Ruby Node", 5), ("2", "Diamond Node", 10), ("44", "Gem Node", 5), ("46", "Mystic Stone", 12),
    };

    public static readonly Dictionary<string, string> NameById = All.ToDictionary(node => node.Id, node => node.Name);

    public static GameObject Make(string name) => All.FirstOrDefault(node => node.Name == name) is { Id: not null } found
        ? Stone(found.Id, found.Health)
        : throw new BridgeException(ErrorCode.BadEdit, $"There is no node called {name} to stock.");

    public static GameObject Plain(int floor) => floor switch
    {
        < 40 => Stone("32", 1),
        < 80 => Stone("48", 3),
        _ => Stone("760", 4),
    };

    private static GameObject Stone(string id, int health) => new(id, 1) { MinutesUntilReady = health };
}
