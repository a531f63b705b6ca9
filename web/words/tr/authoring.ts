import type { authoring as english } from '../en/authoring.js';

export const authoring: Record<keyof typeof english, string> = {
  SKETCH_INVALID: '{line:exact}. satır okunamıyor.',
  'SKETCH_INVALID.nothing':
    'Taslakta hiç attribute yok. POSITION gibi bir satırla başlayın ve altındaki her satıra bir vertex yazın.',
  'SKETCH_INVALID.word':
    '{line:exact}. satır "{text}" ile başlıyor; bu ne bir sayı ne de bir başlık. Başlıklar POSITION ya da TEXCOORD_0 gibi attribute’lar ile indices, interleaved ve mode’dur.',
  'SKETCH_INVALID.early': '{line:exact}. satırda sayılar var, ama üstlerinde POSITION gibi bir başlık yok.',
  'SKETCH_INVALID.after': '{line:exact}. satırda, tek başına duran bir sözcükten sonra "{text}" var.',
  'SKETCH_INVALID.mode':
    '{line:exact}. satırdaki mode "{text}". Geçerli olanlar: points, lines, line_loop, line_strip, triangles, triangle_strip ve triangle_fan.',
  'SKETCH_INVALID.noRows': '{line:exact}. satırda {text} var, ama altında hiç satır yok.',
  'SKETCH_INVALID.twice': '{line:exact}. satırda {text} ikinci kez geçiyor.',
  'SKETCH_INVALID.many': '{line:exact}. satır {limit} attribute sınırını aşıyor.',
  'SKETCH_INVALID.format':
    '{line:exact}. satırdaki "{text}" bir biçim değil. Biçimler f32x3, i16x2 ya da u8nx4 gibi yazılır; n, normalized demektir.',
  'SKETCH_INVALID.key':
    '{line:exact}. satır "{text}" bildiriyor. Bildirilebilenler: componentType, type, normalized, count, byteOffset, min, max, byteStride ve byteLength; örneğin count=4.',
  'SKETCH_INVALID.value': '{line:exact}. satırdaki "{text}" için değer anahtara uymuyor.',
  'SKETCH_INVALID.number': '{line:exact}. satırda sayı yerine "{text}" var. Bayt yazmak için satıra hex ile başlayın.',
  'SKETCH_INVALID.commas':
    '{line:exact}. satır belirsiz: virgül ondalık işareti de olabilir, iki sayıyı da ayırabilir. Ondalıkları 0.5 gibi noktayla yazın.',
  'SKETCH_INVALID.range':
    '{line:exact}. satırda {text} var, ama {type} yalnızca {min} ile {max} arasındaki tam sayıları tutar. Sayıyı saklandığı gibi yazın.',
  'SKETCH_INVALID.vast': '{line:exact}. satırdaki {text}, {type} için fazla büyük.',
  'SKETCH_INVALID.numbers': '{line:exact}. satırda {some} sayı var, ama bir {text} satırında {size} tane olur.',
  'SKETCH_INVALID.hex': '{line:exact}. satırda bayt yerine "{text}" var. Her bayt 3f gibi iki onaltılık basamaktır.',
  'SKETCH_INVALID.hexFormat': '{line:exact}. satırda baytlar var; bu yüzden {text} için f32x3 gibi bir biçim gerekir.',
  'SKETCH_INVALID.bytes': '{line:exact}. satırda {some} bayt var, ama bir {text} satırında {size} tane olur.',
  'LIMIT_EXCEEDED.sketch': '{size} baytlık taslak {limit:bytes} sınırını aşıyor.',
  'LIMIT_EXCEEDED.sketchBytes': 'Bu taslak iç içe dizilince {size} bayt tutar; sınır {limit:bytes}.',
  'INVALID_ARGUMENT.notSketch': 'Yalnızca bir taslak derlenebilir; bu model zaten bir glTF dosyası.',
  'INVALID_ARGUMENT.compileTo': 'Taslak "glb" ya da "gltf" olarak derlenir; "{value}" olmaz.',
  'LIMIT_EXCEEDED.figure': 'Bir şekil en çok {limit} satır gösterir; {size} olmaz.',
  'INVALID_ARGUMENT.noRows': 'Bir şekil için en az bir satır gerekir.',
  'svg.declared': 'bildirilen',
  'svg.yours': 'sizinki',
  'svg.row': 'satır {row:exact}',
  'svg.absent': 'yok',
  'svg.pastCount': 'count’un ötesinde',
  'svg.same': 'bu satırlarda aynı',
  'svg.zeros': 'bufferView’u yok; bu satırların baytı da yok.',
  'svg.compressed': 'Sıkıştırılmış baytlar',
  'svg.decoded': 'Çözülmüş baytlar',
  'svg.filtered': 'Çözme ve süzgeçten sonraki baytlar',
  'svg.sparse': 'Sparse değerler',
  'svg.sample': 'bir örneklem',
  'svg.refitted': 'kendi ölçeğinde',
  'svg.alt': '{name} için {rows} satırın baytları ve verdikleri değerler',
  'svg.alt.differs': '{name} için {rows} satırın baytları: bildirildiği gibi ve {rule} ile okunmuş',
  CANNOT_EXTRACT: 'Bu dosyadan bir test dosyası çıkarılamıyor.',
  'CANNOT_EXTRACT.noGeometry': 'Dosyada konumları olan bir primitive yok; çıkarılacak bir şey de yok.',
  'CANNOT_EXTRACT.noElements':
    '{at} içinde bütün satırları mevcut olan ve dışarı çıkabilecek tam bir üçgen, çizgi ya da nokta yok.',
  'CANNOT_EXTRACT.noMatrices': '{at} içinde gereken eklemlerin ters bağlama matrisleri yok.',
  'CANNOT_EXTRACT.size':
    'Gerektirdikleriyle birlikte tek bir üçgen bile {limit} bayta sığmıyor. Daha büyük bir boyuta izin verin.',
  'CANNOT_EXTRACT.place':
    'Bu hata için skin gerekiyor; onun matrisleri ise modelin dünyadaki konumunu ele veriyor. Eklemek için ayrıntıları isteyin.',
  'CANNOT_EXTRACT.lost':
    '{limit} baytlık hiçbir test dosyası hem seçimi içerip hem de bu değişikliklerden etkilenmiyor. Daha çok vertex, Draco akışı ya da dünyadaki konum gerekiyor olabilir. Daha büyük bir boyuta izin verin, ayrıntıları isteyin ya da tüm dosyanın raporunu kaydedin.',
  'LIMIT_EXCEEDED.extract': 'Bir test dosyası en çok {limit:bytes} olabilir; {size} bayt olmaz.',
  'holds.corners1': 'Bir primitive’in {allElements} noktasından {elements} tanesini içeriyor.',
  'holds.corners2': 'Bir primitive’in {allElements} çizgisinden {elements} tanesini içeriyor.',
  'holds.corners3': 'Bir primitive’in {allElements} üçgeninden {elements} tanesini içeriyor.',
  'holds.others': 'Hata için {others} primitive daha gerekiyor; onlardan da bir parça giriyor.',
  'holds.rows': 'Bu, saklandığı değerlerle {vertices} vertex demek: {names}.',
  'holds.nodes': 'Ölçekleriyle birlikte {nodes} düğüm içeriyor.',
  'holds.joints': 'Skin’in {joints} eklemini, pozu ve ters bağlama matrisleriyle içeriyor.',
  'holds.targets': '{targets} morph hedefi içeriyor.',
  'holds.channels':
    'Bir animasyonun {channels} kanalını, {time}. saniyenin çevresindeki iki anahtarla birlikte içeriyor.',
  'holds.instances': 'İlk {instances} örneği, hatanın ilgili olduğu değerlerle içeriyor.',
  'holds.strays': 'Yanlış okuma üzerlerine taştığı için satırların arasındaki {strays:bytes} da giriyor.',
  'holds.decoded': 'Sıkıştırılmış olanlar çözülmüş olarak giriyor.',
  'holds.texture': 'Dokunun yerinde dört gri kare var.',
  'holds.standIn': 'Modeli yerleştiren öteleme ve dönüşlerin yerinde uydurma olanlar var.',
  'holds.details':
    'Düğüm ve mesh adları, telif bilgisi ve modelin dünyadaki konumu giriyor. Dokular ve extras alanları dışarıda kalıyor.',
  'holds.showsPlaces':
    'Seçili accessor dünyadaki konumları ya da dönüşleri tutuyor ve ilk satırları giriyor. Adlar (attribute adları hariç), extras alanları, dokular ve telif bilgisi dışarıda kalıyor.',
  'holds.noDetails':
    'Adlar (attribute adları hariç), extras alanları, dokular, telif bilgisi ve modelin dünyadaki konumu dışarıda kalıyor.',
  'holds.change.picture': 'Hata bu dosyaya uygulandı ve çizileni değiştiriyor.',
  'holds.change.values': 'Hata bu dosyaya uygulandı; okunan değerleri değiştiriyor, ama görüntüyü değiştirmiyor.',
  'holds.change.nothing': 'Hiçbir değişiklik değerlerini ya da geometrisini etkilemiyor.',
};
