using StardewValley.GameData.Machines;
using StardewValley.Objects;
using GameItem = StardewValley.Item;

namespace StardewBench.Adapter;

/// <summary>Reads, loads and fills any object that the game has machine data for, by the game's own rules.</summary>
internal static class RealMachines
{
    /// <summary>The game lets a crab pot be emptied only while it shows this.</summary>
    private const int FullPotSprite = 714;

    public static Machine? Read(GameObject item)
    {
        // The game runs crab pots and tappers by code of their own, and not by machine data.
        if (item is CrabPot pot) return Read(pot);
        if (item.GetMachineData() is null && !item.IsTapper()) return null;
        if (item.heldObject.Value is not { } held) return Machines.Empty;
        var output = new Output(held.Name, held.Stack);
        // An egg is ready by its minutes alone, which is what the coop looks at.
        if (item.readyForHarvest.Value || (item.GetMachineData() is { IsIncubator: true } && item.MinutesUntilReady <= 0)) return new(MachineStatus.Ready, output);
        // A cask ages by days, and its minutes mean nothing.
        return new(MachineStatus.Working, output, item is Cask ? null : Machines.DueAfter(item.MinutesUntilReady, WorldDate.Now().TotalDays + 1, Game1.timeOfDay));
    }

    /// <summary>As the action button does with the item in hand. Most machines take their batch themselves, and then answer false.</summary>
    public static void Load(Farmer who, int slot, Point tile)
    {
        Bags.TakeInHand(who, slot);
        who.ignoreItemConsumptionThisFrame = false;
        bool taken = At(who.currentLocation, tile).performObjectDropInAction(who.Items[slot], probe: false, who, returnFalseIfItemConsumed: true);
        if (taken && !who.ignoreItemConsumptionThisFrame) Stacks.Split(who.Items, slot, 1);
    }

    public static IReadOnlyList<Need> BatchOf(Farmer who, int slot, Point tile)
    {
        GameObject machine = At(who.currentLocation, tile);
        if (machine.GetMachineData() is not { } data) return Array.Empty<Need>();
        GameItem input = who.Items[slot];
        MachineDataUtility.TryGetMachineOutputRule(
            machine, data, MachineOutputTrigger.ItemPlacedInMachine, input, who, who.currentLocation, out _, out MachineOutputTriggerRule? met, out _, out MachineOutputTriggerRule? tooFew);
        if ((met ?? tooFew) is not { } trigger) return Array.Empty<Need>();
        return (data.AdditionalConsumedItems ?? new())
            .Select(fuel => new Need(ItemRegistry.GetDataOrErrorItem(fuel.ItemId).InternalName, fuel.RequiredCount))
            .Prepend(new(input.Name, trigger.RequiredCount))
            .ToList();
    }

    public static void Fill(MachineEdit edit)
    {
        if (Stacks.Sample(edit.Item) is not GameObject output) throw new BridgeException(ErrorCode.BadEdit, $"No machine can hold {edit.Item}.");
        GameObject machine = At(Places.Named(edit.Location), new(edit.X, edit.Y));
        output.Stack = edit.Count;
        machine.heldObject.Value = output;
        machine.MinutesUntilReady = edit.Minutes;
        machine.readyForHarvest.Value = edit.Minutes == 0;
        if (machine is CrabPot pot) pot.tileIndexToShow = FullPotSprite;
    }

    private static Machine Read(CrabPot pot)
    {
        if (pot.heldObject.Value is { } held) return new(MachineStatus.Ready, new(held.Name, held.Stack));
        bool fishing = pot.bait.Value is not null || !pot.NeedsBait(Game1.player);
        return fishing ? new(MachineStatus.Working, null, new(WorldDate.Now().TotalDays + 2, 600)) : Machines.Empty;
    }

    private static GameObject At(GameLocation location, Point tile) => location.objects[tile.ToVector()];
}
