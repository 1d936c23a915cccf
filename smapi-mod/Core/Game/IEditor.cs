namespace StardewBench.Core;

/// <summary>
/// Direct changes to the world. The core has checked players, maps, ground and bounds; an editor throws
/// a BadEdit for what only the game knows, such as an unknown item or a full bag.
/// </summary>
public interface IEditor
{
    void Apply(DateEdit edit);
    void Apply(TimeEdit edit);
    void Apply(WeatherEdit edit);
    void Apply(ForecastEdit edit);
    void Apply(PlaceEdit edit);
    void Apply(MoneyEdit edit);
    void Apply(StaminaEdit edit);
    void Apply(WaterEdit edit);
    void Apply(LevelEdit edit);
    void Apply(GiveEdit edit);
    void Apply(TakeEdit edit);
    void Apply(ClearEdit edit);
    void Apply(SoilEdit edit);
    void Apply(ThingEdit edit);
    void Apply(SaplingEdit edit);
    void Apply(ObjectEdit edit);
    void Apply(MachineEdit edit);
    void Apply(MailEdit edit);
    void Apply(RecipeEdit edit);
    void Apply(BackpackEdit edit);
    void Apply(OrderEdit edit);
    void Apply(FriendshipEdit edit);
    void Apply(VillagerEdit edit);
    void Apply(DialogueEdit edit);
    void Apply(HealthEdit edit);
    void Apply(LowestFloorEdit edit);
    void Apply(ShortcutEdit edit);

    /// <summary>Each thing takes the next tile of the room, which has enough.</summary>
    void Apply(StockEdit edit, Queue<Point> room);
}
