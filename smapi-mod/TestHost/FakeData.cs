namespace StardewBench.TestHost;

internal sealed record CropKind(string Seed, string SeedName, string Produce, string Name, int Price, int Days, Season Season, bool Scythe = false);

/// <summary>The fake world's fixed facts: a few maps and a few items, at the game's own coordinates and ids.</summary>
internal static class FakeData
{
    public const int ChestSlots = 36;
    public const int Floors = 5;

    public static readonly CropKind[] Crops =
    {
        new("(O)472", "Parsnip Seeds", "(O)24", "Parsnip", 35, 4, Season.Spring),
        new("(O)474", "Cauliflower Seeds", "(O)190", "Cauliflower", 175, 12, Season.Spring),
        new("(O)475", "Potato Seeds", "(O)192", "Potato", 80, 6, Season.Spring),
        new("(O)477", "Kale Seeds", "(O)250", "Kale", 110, 6, Season.Spring, Scythe: true),
        new("(O)479", "Melon Seeds", "(O)254", "Melon", 250, 12, Season.Summer),
        new("(O)490", "Pumpkin Seeds", "(O)276", "Pumpkin", 320, 13, Season.Fall),
    };

    public static readonly Item[] Tools =
    {
        new("(T)Axe", "Axe", 1, 0, ItemKind.Axe, null, null),
        new("(T)Hoe", "Hoe", 1, 0, ItemKind.Hoe, null, null),
        new("(T)WateringCan", "Watering Can", 1, 0, ItemKind.Can, null, null),
        new("(T)Pickaxe", "Pickaxe", 1, 0, ItemKind.Pickaxe, null, null),
        new("(W)47", "Scythe", 1, 0, ItemKind.Scythe, null, null),
    };

    public static readonly Item[] Gear =
    {
        new("(W)0", "Rusty Sword", 1, 0, ItemKind.Weapon, null, null, Damage: new[] { 2, 5 }),
        new("(T)BambooPole", "Bamboo Pole", 1, 0, ItemKind.Rod, null, null),
        new(FakeRod.Baited, "Fiberglass Rod", 1, 0, ItemKind.Rod, null, null),
    };

    private static readonly Item[] Wares =
    {
        new("(T)CopperAxe", "Copper Axe", 1, 0, ItemKind.Axe),
        new("(T)SteelHoe", "Steel Hoe", 1, 0, ItemKind.Hoe),
        new(FakeRod.Rigged, "Iridium Rod", 1, 0, ItemKind.Rod),
        new(FakeRod.Tackle, "Spinner", 1, 0, ItemKind.Other, 250),
        new("(B)504", "Sneakers", 1, 0, ItemKind.Other, Defense: 1),
        new("(B)506", "Leather Boots", 1, 0, ItemKind.Other, Defense: 1),
        new("(O)495", "Spring Seeds", 1, 0, ItemKind.Seed, 35),
        new("(O)745", "Strawberry Seeds", 1, 0, ItemKind.Seed, 0),
        new("(O)309", "Acorn", 1, 0, ItemKind.Other, 20, Planting: PlantingKind.Sapling),
        new("(O)628", "Cherry Sapling", 1, 0, ItemKind.Other, 850, Planting: PlantingKind.Sapling),
        new("(O)369", "Quality Fertilizer", 1, 0, ItemKind.Other, 10, Planting: PlantingKind.Fertilizer),
        new("(O)805", "Tree Fertilizer", 1, 0, ItemKind.Other, 10, Planting: PlantingKind.Fertilizer),
    };

    /// <summary>Those of which only the id, the name and the price matter here.</summary>
    private static readonly (string Id, string Name, int? Price)[] Plain =
    {
        ("(T)MilkPail", "Milk Pail", null), ("(T)Shears", "Shears", null),
        ("(O)178", FakeRanch.Hay, 0), ("(O)176", "Egg", 50), ("(O)442", "Duck Egg", 95), ("(O)184", "Milk", 125), ("(O)440", "Wool", 340),
        ("(O)80", "Quartz", 25), ("(O)86", "Earth Crystal", 50), ("(O)66", "Amethyst", 100), ("(O)68", "Topaz", 80), ("(O)60", "Emerald", 250),
        ("(O)16", "Wild Horseradish", 50), ("(O)18", "Daffodil", 30), ("(O)22", "Dandelion", 40), ("(O)270", "Corn", 50), ("(O)638", "Cherry", 80),
        ("(O)330", "Clay", 20), ("(O)709", "Hardwood", 15), ("(O)286", "Cherry Bomb", 50), ("(O)297", "Grass Starter", 50), ("(O)220", "Chocolate Cake", 200),
        ("(BC)114", "Charcoal Kiln", null), ("(BC)15", "Preserves Jar", null), ("(BC)9", "Lightning Rod", null), ("(BC)21", "Crystalarium", null),
        ("(O)688", "Warp Totem: Farm", 20), ("(O)681", Totems.Rain, 20),
    };

    public static readonly Dictionary<string, Item> Items = Tools
        .Concat(Gear)
        .Concat(Wares)
        .Concat(Plain.Select(item => new Item(item.Id, item.Name, 1, 0, ItemKind.Other, item.Price)))
        .Concat(Crops.Select(crop => new Item(crop.Seed, crop.SeedName, 1, 0, ItemKind.Seed, 10, null)))
        .Concat(Crops.Select(crop => new Item(crop.Produce, crop.Name, 1, 0, ItemKind.Other, crop.Price, 25)))
        .Append(new("(O)20", "Leek", 1, 0, ItemKind.Other, 60, 40))
        .Append(new(FakeRod.Bait, "Bait", 1, 0, ItemKind.Other, 1, null))
        .Append(new("(O)142", "Carp", 1, 0, ItemKind.Other, 30, 13))
        .Append(new("(O)378", "Copper Ore", 1, 0, ItemKind.Other, 5, null))
        .Append(new("(O)380", "Iron Ore", 1, 0, ItemKind.Other, 10, null))
        .Append(new("(O)382", "Coal", 1, 0, ItemKind.Other, 15, null))
        .Append(new("(O)334", "Copper Bar", 1, 0, ItemKind.Other, 60, null))
        .Append(new("(O)335", "Iron Bar", 1, 0, ItemKind.Other, 120, null))
        .Append(new("(O)338", "Refined Quartz", 1, 0, ItemKind.Other, 50, null))
        .Append(new("(O)388", "Wood", 1, 0, ItemKind.Other, 2, null))
        .Append(new("(O)535", "Geode", 1, 0, ItemKind.Other, 50, null))
        .Append(new("(O)390", "Stone", 1, 0, ItemKind.Other, 2, null))
        .Append(new("(O)771", "Fiber", 1, 0, ItemKind.Other, 1, null))
        .Append(new("(O)227", "Sashimi", 1, 0, ItemKind.Other, 75, 75))
        .Append(new("(O)926", "Cookout Kit", 1, 0, ItemKind.Placeable, 80, null))
        .Append(new("(O)599", "Sprinkler", 1, 0, ItemKind.Placeable, 100, null))
        .Append(new("(BC)13", "Furnace", 1, 0, ItemKind.Placeable, null, null))
        .Append(new("(BC)8", "Scarecrow", 1, 0, ItemKind.Placeable, null, null))
        .Append(new("(BC)130", "Chest", 1, 0, ItemKind.Placeable, null, null))
        .ToDictionary(item => item.Id);

    public const string AnyFish = "Fish (Any)";

    public static readonly Dictionary<string, Recipe> Recipes = new Recipe[]
    {
        new(new Need[] { new("Wood", 50) }, "Chest", 1),
        new(new Need[] { new("Copper Ore", 20), new("Stone", 25) }, "Furnace", 1),
        new(new Need[] { new("Wood", 50), new("Fiber", 20) }, "Scarecrow", 1),
        new(new Need[] { new("Fiber", 10) }, "Grass Starter", 1),
        new(new Need[] { new(AnyFish, 1) }, "Sashimi", 1, Cooked: true),
    }.ToDictionary(recipe => recipe.Makes);

    /// <summary>Where each villager is every morning. Pierre serves from his own.</summary>
    public static readonly Dictionary<string, Point> Posts = new() { ["Pierre"] = new(4, 17), ["Lewis"] = new(8, 17) };

    public static readonly Point Bed = new(9, 9);

    public static readonly Bowl Bowl = new(53, 8, Watered: false);

    /// <summary>Where the ladder arrives on every floor.</summary>
    public static readonly Point Landing = new(3, 2);

    public static readonly Tile Ladder = new(true, null, null, new(ThingKind.Ladder, "Ladder", null, null) { Placed = true });

    public static readonly Tile CopperNode = new(true, null, null, new(ThingKind.Stone, "Copper Node", 3, null));

    private static readonly GameMap Floor = new(
        Paint(20, 16, (Ground.Firm, 1, 2, 18, 14)),
        Outdoors: false,
        new Exit[] { new(ExitKind.Door, 3, 1, Mines.Entrance, 23, 8, null) },
        Array.Empty<Spot>());

    public static readonly Dictionary<string, GameMap> Maps = new(Enumerable.Range(1, Floors).ToDictionary(Mines.NameOf, floor => floor % Mines.LiftStep == 0 ? Floor with { Lift = new(6, 1) } : Floor))
    {
        [Mines.Entrance] = new(Paint(26, 14, (Ground.Firm, 16, 4, 24, 12), (Ground.Firm, 12, 11, 15, 11)), Outdoors: false, Array.Empty<Exit>(), Array.Empty<Spot>(), Lift: new(17, 3)),
        ["FarmHouse"] = new(
            Paint(12, 12, (Ground.Firm, 1, 4, 10, 10), (Ground.Firm, 3, 11, 3, 11), (Ground.Wall, 9, 8, 10, 8), (Ground.Wall, 9, 10, 10, 10), (Ground.Wall, 1, 5, 2, 5)),
            Outdoors: false,
            new Exit[] { new(ExitKind.Walk, 3, 12, "Farm", 64, 15, null) },
            new Spot[] { new(SpotKind.Bed, Bed.X, Bed.Y) },
            Television: new(2, 5)),
        ["Farm"] = new(
            Paint(
                80,
                65,
                (Ground.Diggable, 3, 9, 76, 61),
                (Ground.Firm, 58, 10, 76, 17),
                (Ground.Wall, 59, 11, 67, 16),
                (Ground.Firm, 60, 15, 66, 15),
                (Ground.Firm, 63, 16, 65, 16),
                (Ground.Wall, 68, 16, 68, 16),
                (Ground.Water, 70, 28, 74, 28),
                (Ground.Water, 70, 29, 75, 32),
                (Ground.Water, 71, 33, 74, 33)),
            Outdoors: true,
            new Exit[] { new(ExitKind.Door, 64, 14, "FarmHouse", 3, 11, null) },
            new Spot[] { new(SpotKind.Mailbox, 68, 16) }),
        ["SeedShop"] = new(
            Paint(10, 22, (Ground.Firm, 1, 17, 8, 20), (Ground.Wall, 1, 18, 7, 18)),
            Outdoors: false,
            Array.Empty<Exit>(),
            new Spot[] { new(SpotKind.Counter, 4, 18) }),
    };

    /// <summary>At the start of each level, from 0.</summary>
    public static readonly int[] Experience = { 0, 100, 380, 770, 1300, 2150, 3300, 4800, 6900, 10000, 15000 };

    public static Tile TileOf(Placeable kind) => kind switch
    {
        Placeable.Weeds => new(true, null, null, new(ThingKind.Weeds, "Weeds", null, null)),
        Placeable.Stone => new(true, null, null, new(ThingKind.Stone, "Stone", null, null)),
        Placeable.Twig => new(true, null, null, new(ThingKind.Twig, "Twig", null, null)),
        Placeable.Grass => new(false, null, null, new(ThingKind.Grass, "Grass", null, null)),
        Placeable.Tree => new(true, null, null, new(ThingKind.Tree, "Tree", 10, null)),
        _ => new(true, null, null, new(ThingKind.Stump, "Stump", 5, null)),
    };

    public static string IdOf(string name) => Items.Values.Single(item => item.Name == name).Id;

    /// <summary>The name, with the first number from 2 that makes it differ from those taken.</summary>
    public static string Numbered(string name, ICollection<string> taken) =>
        Enumerable.Range(1, taken.Count + 1).Select(number => number == 1 ? name : $"{name}{number}").First(one => !taken.Contains(one));

    public static Tile Placed(string name, params Item[] items) =>
        new(true, null, null, new(name == "Chest" ? ThingKind.Chest : ThingKind.Other, name, null, name == "Chest" ? items : null, name is "Furnace" or FakeCarpenter.Incubator ? Machines.Empty : null) { Placed = true });

    public static Tile Pickup(string name) => new(true, null, null, new(ThingKind.Pickup, name, null, null));

    public static Crop Growing(CropKind kind, int daysLeft) => new(kind.Name, daysLeft, daysLeft == 0, Dead: false, kind.Scythe);

    public static Crop Withered(Crop crop) => crop with { DaysLeft = 0, Ripe = false, Dead = true };

    public static CropKind KindOf(Crop crop) => Crops.Single(kind => kind.Name == crop.Name);

    /// <summary>Rectangles, corners included, painted in order over wall.</summary>
    public static string[] Paint(int width, int height, params (char Ground, int Left, int Top, int Right, int Bottom)[] areas)
    {
        char[][] rows = Enumerable.Range(0, height).Select(_ => new string(Ground.Wall, width).ToCharArray()).ToArray();
        foreach (var area in areas)
        {
            for (int y = area.Top; y <= area.Bottom; y++) Array.Fill(rows[y], area.Ground, area.Left, area.Right - area.Left + 1);
        }
        return rows.Select(row => new string(row)).ToArray();
    }
}
