namespace StardewBench.Core;

public sealed partial record BuildingEdit
{
    internal override void Apply(IGame game)
    {
        Require(Building != BuildingType.Farmhouse, "The Farm has its house.");
        if (Building == BuildingType.UpgradedFarmhouse)
        {
            game.Carpenter.UpgradeHouse();
            return;
        }
        Blueprint plan = game.Carpenter.ReadBlueprints().GetValueOrDefault(Herd.TitleOf(Building))
            ?? throw new BridgeException(ErrorCode.BadEdit, $"This backend has no {Herd.TitleOf(Building)}.");
        var doorsteps = game.MapNames.SelectMany(name => game.ReadMap(name).Exits).Where(exit => exit.To == "Farm").Select(exit => new Point(exit.ToX, exit.ToY)).ToHashSet();
        foreach (Point at in plan.SiteAt(new(X, Y)))
        {
            RequireLand(game, "Farm", at);
            Require(!doorsteps.Contains(at), $"Farm {at} is a doorstep, or a way onto the Farm.");
            Require(!game.Party.Players.Any(entry => (entry.Player.Location, entry.Player.Tile) == ("Farm", at)), $"A player stands on Farm {at}.");
        }
        game.Ranch.Apply(this);
        // Only now, since the backend may have refused.
        game.Editor.Apply(new ClearEdit(Location: "Farm", X: X, Y: Y, Width: plan.Width, Height: plan.Height));
    }
}

public sealed partial record AnimalEdit
{
    internal override void Apply(IGame game)
    {
        IRanch ranch = game.Ranch;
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
