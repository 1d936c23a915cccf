using StardewValley.Locations;
using StardewValley.Monsters;
using GameMonster = StardewValley.Monsters.Monster;

namespace StardewBench.Adapter;

/// <summary>The mines' monsters, by the names that a player knows.</summary>
internal static class Beasts
{
    private static readonly Dictionary<string, string> KnownAs = new() { ["Fly"] = "Cave Fly", ["Dust Spirit"] = "Dust Sprite", ["Sludge"] = "Red Sludge" };

    public static string NameOf(GameMonster monster) => KnownAs.GetValueOrDefault(monster.Name, monster.Name);

    public static string GameNameOf(string name) => KnownAs.FirstOrDefault(entry => entry.Value == name).Key ?? name;

    /// <summary>Each of its plain kind. Half of the mines' own slimes are stronger, and many crabs hide until a pickaxe hits them.</summary>
    public static GameMonster Hatch(string name, Vector2 pixel, MineShaft floor) => name switch
    {
        "Green Slime" => new GreenSlime(pixel),
        "Bug" => new Bug(pixel, Game1.random.Next(4), floor),
        "Duggy" => new Duggy(pixel),
        "Rock Crab" => new RockCrab(pixel) { waiter = false },
        "Grub" => new Grub(pixel),
        "Cave Fly" => new Fly(pixel),
        "Stone Golem" => new RockGolem(pixel),
        "Dust Sprite" => new DustSpirit(pixel),
        "Ghost" => new Ghost(pixel),
        "Skeleton" => new Skeleton(pixel),
        "Lava Crab" => new RockCrab(pixel, name) { waiter = false },
        "Shadow Brute" => new ShadowBrute(pixel),
        "Shadow Shaman" => new ShadowShaman(pixel),
        "Metal Head" => new MetalHead(pixel, MineShaft.lavaArea),
        "Squid Kid" => new SquidKid(pixel),
        // A slime or a bat takes its kind from the floor that it is made for.
        "Frost Jelly" => new GreenSlime(pixel, 41),
        "Red Sludge" => new GreenSlime(pixel, 81),
        "Bat" => new Bat(pixel, 31),
        "Frost Bat" => new Bat(pixel, 41),
        "Lava Bat" => new Bat(pixel, 81),
        _ => throw new BridgeException(ErrorCode.BadEdit, $"There is no monster called {name} to stock."),
    };
}
