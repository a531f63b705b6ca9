import type { rareSentences as english } from '../en/rare-sentences.js';

const same = 'Bu hiçbir şeyi değiştirmez:';

export const rareSentences: Record<keyof typeof english, string> = {
  BYTE_ORDER: 'Her değerin {size} baytını ters sırayla birleştiriyorsunuz; glTF her zaman little-endian’dır.',
  'BYTE_ORDER.sparse': 'Sparse index’lerini big-endian okuyorsunuz; glTF her zaman little-endian’dır.',
  'OFFSET.buffer':
    'bufferView’un değil, buffer’ın başından sayıyorsunuz; bu yüzden {bytes} bayt geriden başlıyorsunuz.',
  'OFFSET.file': 'BIN chunk’ının değil, dosyanın başından sayıyorsunuz; bu yüzden {bytes} bayt geriden başlıyorsunuz.',
  'BUFFER_OFFSET.late': 'Buffer’ı, gerçek başlangıcının {bytes} bayt ilerisinden başlatıyorsunuz.',
  'BUFFER_OFFSET.early': 'Buffer’ı, gerçek başlangıcının {bytes} bayt gerisinden başlatıyorsunuz.',
  LINE_ENDS:
    '{from} başından itibaren her 0D 0A’yı 0A olarak okuyorsunuz; her biri kendinden sonraki baytları kaydırıyor.',
  OVERRUN: 'Buffer’ın byteLength değerinin ötesini de okuyorsunuz.',
  PADDING:
    'Matris sütunlarını {yours} bayt aralıkla okuyorsunuz, oysa her sütun dolguyla {declared} bayta tamamlanmış.',
  'CODEC_SKIPPED.meshopt':
    '{stream} baytlık meshopt akışını, çözülünce ortaya çıkan {decoded} baytlık veriymiş gibi okuyorsunuz.',
  'CODEC_SKIPPED.draco':
    '{stream} baytlık Draco akışını, bu accessor’ın ondan aldığı {decoded} baytlık veriymiş gibi okuyorsunuz.',
  'CODEC_SKIPPED.sparse': 'Sparse bölümünü, meshopt akışını çözmeden okuyorsunuz.',
  FILTER_SKIPPED: 'Akışı çözüyor, ancak {filter} filtresini atlıyorsunuz; bu yüzden değerler kodlanmış hâlde kalıyor.',
  SPARSE_SKIPPED: '{rows} satırı değiştiren sparse bölümünü atlıyorsunuz.',
  INDEX_BASE: 'Her değerden, bir index’miş gibi {base} çıkarıyorsunuz; oysa glTF saymaya 0’dan başlar.',
  INDEX_BITS: 'Her değerin yalnızca {bits} bitini tutuyorsunuz; bu yüzden {wrap} taşarak 0 oluyor.',
  'INDEX_BITS.sign': 'Her değerin {bits} bitini tutup işaretini atıyorsunuz; bu yüzden −1, {most} oluyor.',
  COUNT: '{yours} satır okuyorsunuz, oysa {declared} satır var.',
  MODE: 'Vertex’leri {mode} olarak birleştiriyorsunuz ve {elements} şekil çıkıyor; oysa {declaredMode} olarak saklanmışlar ve {declaredElements} şekil çıkmalı.',
  INDICES_IGNORED: 'Index’leri yok sayıp vertex’leri saklandıkları sırayla birleştiriyorsunuz.',
  'INDICES_IGNORED.recounts':
    'Index’leri yok sayıp vertex’leri saklandıkları sırayla birleştiriyorsunuz; bu yüzden {declaredElements} yerine {elements} şekil çıkıyor.',
  INDICES_ASSUMED:
    'Index bekliyorsunuz, oysa bu primitive’de index yok: vertex’ler saklandıkları sırayla birleştirilmelidir.',
  TRANSFORM:
    'Node’un dönüşümünü atlıyorsunuz; bu yüzden mesh kendi uzayında kalıyor. Dönüşümün birim matris olduğu yerde hiçbir şey kıpırdamaz.',
  'TRANSFORM.quantized':
    'Node’un dönüşümünü atlıyorsunuz; oysa bu kuantize konumları gerçek boyutuna getiren o dönüşümdür.',
  'TRANSFORM.skin': 'Skin’i atlıyorsunuz; bu yüzden mesh saklandığı pozda kalıyor.',
  'TRANSFORM.instances':
    'Node’un dönüşümünü atlıyorsunuz; bu yüzden her instance’ı yalnızca kendi dönüşümü yerleştiriyor.',
  WINDING:
    'Saat yönündeki üçgenleri ön yüz sayıyorsunuz, oysa glTF’de ön yüz saat yönünün tersidir; bu yüzden her yüz ters dönüyor.',
  UNDECODABLE: 'Akış bu baytlardan çözülemiyor; bildirildiği hâliyle çözülüyor.',

  'UNCHANGED.notIntegers': `${same} indexBits yalnızca normalize edilmemiş tam sayılara uygulanır.`,
  'UNCHANGED.oneByte': `${same} tek bir baytın sırası olmaz.`,
  'UNCHANGED.originDecoded': `${same} akış nerede olursa olsun offset’ler çözülmüş baytlar içinde sayılır.`,
  'UNCHANGED.viewAtZero': `${same} bufferView, buffer’ının 0 numaralı baytında başlıyor.`,
  'UNCHANGED.notInGlb': `${same} buffer bir GLB’nin BIN chunk’ı değil; önünde başlık yok.`,
  'UNCHANGED.notSparse': `${same} accessor’ın sparse bölümü yok.`,
  'UNCHANGED.noPadding': `${same} yalnızca 8 bitlik MAT2 ve MAT3 ile 16 bitlik MAT3 sütunlarında dolgu bulunur.`,
  'UNCHANGED.notCompressed': `${same} veri sıkıştırılmamış.`,
  'UNCHANGED.noFilter': `${same} veride meshopt filtresi yok.`,
  'UNCHANGED.fitsBits': `${same} her değer bu kadar bite sığıyor.`,
  'UNCHANGED.noOverrun': `${same} her satır buffer’ın byteLength sınırı içinde.`,
  'UNCHANGED.noFaces': `${same} nokta ve çizgilerin önü, arkası veya tangent çerçevesi yoktur.`,
  'UNCHANGED.otherFormat': 'Bu hiçbir şeyi değiştirmiyor: bu anahtar başka türden satırlar içindir.',
  'UNCHANGED.sameValues': 'Bu hiçbir şeyi değiştirmiyor: bu değerler yine aynı çıkıyor.',
};
