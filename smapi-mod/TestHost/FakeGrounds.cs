namespace StardewBench.TestHost;

/// <summary>The fake world's cherry trees, fertilizer, landmarks, charged tools, and the first choice of a farming profession.</summary>
internal sealed class FakeGrounds : IGrounds
{
    private const string Cherry = "Cherry";
    private const string CherrySapling = "(O)628";
    private const int ChoosingLevel = 5;

    private readonly FakeFarm farm;
    private readonly Dictionary<string, Profession> professions = new();

    public FakeGrounds(FakeFarm farm) => this.farm = farm;

    /// <summary>Those between which tonight will choose.</summary>
    public string[] Offered => professions.Where(entry => !entry.Value.Chosen).Select(entry => entry.Key).ToArray();

    private FakeFarmer Farmer => farm.Farmer;

    /// <summary>The tiles that a hoe or a can works. The host has no tool that is better than steel.</summary>
    public static IEnumerable<Point> Charged(Point faced, Direction facing, int power) => Enumerable.Range(0, 2 * power + 1).Select(ahead => faced.Step(facing, ahead));

    /// <summary>The tile once a sapling or a fertilizer has gone in, or null if it does not take it.</summary>
    public static Tile? Planted(Item item, Tile? was, char ground) => (item.Planting, item.Name, was) switch
    {
        (PlantingKind.Fertilizer, "Tree Fertilizer", { Thing.Name: "Sapling", Fertilizer: null }) => was with { Fertilizer = item.Name },
        (PlantingKind.Fertilizer, not "Tree Fertilizer", { Soil: not null, Fertilizer: null }) => was with { Fertilizer = item.Name },
        (PlantingKind.Sapling, _, null) when ground == Ground.Diggable =>
            item.Id == CherrySapling ? CherryTree(0, 28) : new(false, null, null, new(ThingKind.Tree, "Sapling", 1, null)),
        _ => null,
    };

    public Dictionary<string, Profession> ReadProfessions() => new(professions);

    public void Charge(int power) => Farmer.Power = power;

    public void Apply(OrchardEdit edit) => farm.Tiles[edit.Location][new(edit.X, edit.Y)] = edit.Sapling == CherrySapling
        ? CherryTree(edit.DaysLeft == 0 ? edit.Count : 0, edit.DaysLeft)
        : throw new BridgeException(ErrorCode.BadEdit, $"The test host has no fruit tree from {edit.Sapling}.");

    public void Apply(LandmarkEdit edit)
    {
        Point corner = new(edit.X, edit.Y);
        if (edit.Name == Grounds.ArtifactSpot) farm.Tiles[edit.Location][corner] = new(false, null, null, new(ThingKind.Other, edit.Name));
        else Cover(edit.Location, corner, new(true, null, null, new(ThingKind.Other, edit.Name, Health: 10) { Corner = corner }));
    }

    public void Apply(ProfessionEdit edit) => professions[edit.Profession] = new(Chosen: true);

    /// <summary>Sets or clears all four tiles of a clump.</summary>
    public void Cover(string location, Point corner, Tile? tile)
    {
        foreach (Point at in Enumerable.Range(0, 4).Select(n => new Point(corner.X + n % 2, corner.Y + n / 2)))
        {
            if (tile is null) farm.Tiles[location].Remove(at);
            else farm.Tiles[location][at] = tile;
        }
    }

    /// <summary>A harvest is the only work that teaches anything here.</summary>
    public void Learn(CropKind crop)
    {
        const int farming = (int)Skill.Farming;
        Farmer.Experience[farming] += (int)Math.Round(16 * Math.Log(0.018 * crop.Price + 1));
        int level = Array.FindLastIndex(FakeData.Experience, least => Farmer.Experience[farming] >= least);
        if (level == ChoosingLevel && Farmer.Levels[farming] < level) (professions["Rancher"], professions["Tiller"]) = (new(false), new(false));
        Farmer.Levels[farming] = level;
    }

    public void Choose(string profession)
    {
        foreach (string name in Offered) professions.Remove(name);
        professions[profession] = new(Chosen: true);
    }

    private static Tile CherryTree(int fruit, int daysLeft) =>
        new(true, null, null, new(ThingKind.Other, "Fruit Tree", Fruit: new(Cherry, fruit, daysLeft)) { Placed = true });
}
