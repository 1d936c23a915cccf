namespace StardewBench.Core;

public sealed partial record BuildingEdit
{
    internal override void Apply(IGame game)
    {
        IRanch ranch = game.Ranch ?? throw new BridgeException(ErrorCode.BadEdit, "This backend has no farm buildings.");
        Require(Building != BuildingType.Farmhouse, "The Farm has its house.");
        if (Building == BuildingType.UpgradedFarmhouse)
        {
            game.Carpenter?.UpgradeHouse();
            return;
        }
        Point size = ranch.SizeOf(Building);
        for (int dy = 0; dy < size.Y; dy++)
        {
            for (int dx = 0; dx < size.X; dx++) RequireLand(game, "Farm", new(X + dx, Y + dy));
        }
        var footprint = new ClearEdit(Location: "Farm", X: X, Y: Y, Width: size.X, Height: size.Y);
        Require(!game.Party.Players.Any(entry => entry.Player.Location == "Farm" && footprint.Covers(entry.Player.Tile)), "A player stands where the building would.");
        game.Editor.Apply(footprint);
        ranch.Apply(this);
    }
}

public sealed partial record AnimalEdit
{
    internal override void Apply(IGame game)
    {
        IRanch ranch = game.Ranch ?? throw new BridgeException(ErrorCode.BadEdit, "This backend has no animals.");
        Dictionary<string, Animal> animals = ranch.ReadAnimals();
        Require(!animals.ContainsKey(Name), $"There is already an animal named {Name}.");
        // A pet lives on the Farm itself.
        if (Home != "Farm")
        {
            FarmBuilding? home = ranch.ReadBuildings().GetValueOrDefault(Home);
            Require(home?.AnimalDoor is not null, $"There is no coop or barn named {Home}.");
            Require(animals.Values.Count(animal => animal.Home == Home) < home?.Capacity, $"{Home} is full.");
        }
        ranch.Apply(this);
    }
}
